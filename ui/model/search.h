#pragma once

#include <QStringList>

namespace vitrine::ui {

/// Words that somebody has typed to find something. Case and accents make no difference.
class SearchWords {
public:
    explicit SearchWords(const QString& typed);

    /// What `typed` and the texts to search are both turned into.
    static QString fold(const QString& text);

    bool isEmpty() const { return words_.isEmpty(); }
    // These take folded texts.
    bool findsAll(const QString& text) const;
    /// Of all the words that it finds there.
    qsizetype foundLength(const QString& text) const;
    /// Lower is better: the very title, its start, the start of one of its words, somewhere in it, or not in
    /// it.
    int rank(const QString& title) const;

private:
    QStringList words_;
};

} // namespace vitrine::ui
