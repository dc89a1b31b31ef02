#pragma once

#include "core/observe/clients/requests.h"
#include "ui/inspector/details.h"
#include "ui/model/inquiry.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table.h"

namespace vitrine::ui {

/// A client's recent requests, and beside them its settings, its latencies or its errors.
class ClientDetails : public QWidget {
    Q_OBJECT

public:
    static constexpr size_t maxRequests = 200;

    explicit ClientDetails(Viewer& viewer);

    void present(const cluster::Client& client);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Shown : uint8_t { AsSeen, Times, Errors };

    QWidget* makeRequests();
    QWidget* makeFacts();
    static Cell outcomeOf(const clients::RequestLine& line);
    void forgetRequests();
    void askForRequests();
    void listRequests();
    void listFacts();
    std::vector<Fact> settings() const;

    Viewer& viewer_;
    cluster::Client client_;
    QBoxLayout* sides_;
    QCheckBox* onlyErrors_;
    Table<clients::RequestLine>* requests_;
    Switch* shown_;
    Table<Fact>* facts_;
    /// Oldest first.
    std::vector<clients::RequestLine> lines_;
    /// The requests are asked for once with each renewal of the clients.
    std::shared_ptr<const cluster::Applications> askedWith_;
    Inquiry inquiry_;
};

} // namespace vitrine::ui
