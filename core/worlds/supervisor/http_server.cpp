#include "core/worlds/supervisor/http_server.h"

#include "core/base/text.h"
#include "core/kafka/rpc/first_bytes.h"
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <charconv>
#include <fmt/format.h>

namespace vitrine::live {

namespace {

namespace http = boost::beast::http;

constexpr size_t maxHttpBodyBytes = size_t{4} * 1024 * 1024;
constexpr size_t maxHttpConnections = 256;
constexpr Duration httpIdleLimit = 60s;

std::string unescaped(std::string_view text) {
    std::string plain;
    for (size_t at = 0; at < text.size(); ++at) {
        uint8_t byte = 0;
        const bool isEscape =
            text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
        plain += isEscape ? static_cast<char>(byte) : text[at];
        at += isEscape ? 2 : 0;
    }
    return plain;
}

registry::Request requestOf(http::request<http::string_body> message) {
    const std::string target(message.target());
    const size_t mark = std::min(target.find('?'), target.size());
    registry::Request request{.method = std::string(message.method_string()),
                              .body = std::move(message.body())};
    std::ranges::transform(split(std::string_view(target).substr(0, mark), "/"),
                           std::back_inserter(request.path), unescaped);
    for (const std::string_view pair : split(std::string_view(target).substr(mark), "?&")) {
        request.query[unescaped(pair.substr(0, pair.find('=')))] = unescaped(pair.substr(pair.find('=') + 1));
    }
    return request;
}

} // namespace

class HttpServer::Connection final : StreamHandler, public std::enable_shared_from_this<Connection> {
public:
    Connection(HttpServer& server, Descriptor socket, Endpoint listener)
        : server_(server), user_(peerUserOf(socket)), peer_(peerOf(socket)), listener_(std::move(listener)),
          stream_(server.env_.sockets().adopt(std::move(socket))), timer_(server.env_) {
        stream_->start(*this);
        awaitRequest();
    }

private:
    /// Closes the connection unless it was answered.
    struct Duty {
        std::weak_ptr<Connection> connection;

        ~Duty() {
            if (const auto waiting = connection.lock()) {
                waiting->timer_.start(0s, [self = waiting.get()] { self->close(); });
            }
        }
    };

    std::span<char> receiveBuffer() override { return buffer_; }
    void onClosed(CloseReason /*reason*/) override { close(); }
    void close() { server_.connections_.erase(shared_from_this()); }

    void onReceived(size_t count) override {
        unread_.append(buffer_.data(), count);
        if (!std::exchange(hasSpoken_, true)) {
            noteIfStranger();
        }
        parse();
    }

    /// Its bytes are then refused like any others that are no request.
    void noteIfStranger() {
        const std::string spoken(rpc::protocolOf(unread_));
        if (spoken.empty() || spoken == "HTTP") {
            return;
        }
        LiveEnv& env = server_.env_;
        server_.onStranger_({env.wallClock(), peer_, listener_, spoken});
        if (server_.drops_.admit(stableHash(spoken, stableHash(peer_.host)), env.now())) {
            env.events().record(events::ConnectionDropped{peer_}, causes::WrongProtocol{spoken});
        }
    }

    void onDrained() override {
        if (!parser_ && !isWaiting_) {
            keepsAlive_ ? awaitRequest() : close();
        }
    }

    void awaitRequest() {
        parser_.emplace().body_limit(maxHttpBodyBytes);
        stream_->pauseReceiving(false);
        timer_.start(httpIdleLimit, [this] { close(); });
        parse();
    }

    void parse() {
        boost::beast::error_code error;
        while (parser_ && !error && !unread_.empty() && !parser_->is_done()) {
            const bool hadHeader = parser_->is_header_done();
            unread_.erase(0, parser_->put(boost::asio::buffer(unread_), error));
            if (!error && !hadHeader && parser_->is_header_done() &&
                parser_->get().count(http::field::expect) > 0) {
                stream_->send({SharedBytes(Bytes("HTTP/1.1 100 Continue\r\n\r\n"))});
            }
        }
        if (parser_ && ((error && error != http::error::need_more) || unread_.size() > maxHttpBodyBytes)) {
            parser_.reset();
            keepsAlive_ = false;
            respond(responseOf(
                registry::Reply::failure(error == http::error::body_limit ? 413 : 400,
                                         "This is no HTTP request of at most 4 MiB: " + error.message())));
        } else if (parser_ && parser_->is_done()) {
            http::request<http::string_body> message = parser_->release();
            parser_.reset();
            dispatch(std::move(message));
        }
    }

    bool isWelcome(const http::request<http::string_body>& message) const {
        std::string host(message[http::field::host]);
        host.resize(host.ends_with(']') ? host.size() : std::min(host.rfind(':'), host.size()));
        return message.count(http::field::origin) == 0 &&
               std::ranges::any_of(server_.hosts_, [&](const std::string& known) {
                   return boost::beast::iequals(known, host);
               });
    }

    void dispatch(http::request<http::string_body> message) {
        keepsAlive_ = message.keep_alive();
        if (!isWelcome(message)) {
            respond(responseOf(registry::Reply::failure(
                403, "Requests from web pages, and to host names that Vitrine does not know, are refused. "
                     "Use 127.0.0.1, or give the name to --container-host.")));
            return;
        }
        registry::Request request = requestOf(std::move(message));
        if (!asksForMetrics(request) && !server_.env_.gate().admits(user_, listener_)) {
            respond(
                responseOf(registry::Reply::failure(403, "This cluster belongs to another user of this "
                                                         "machine, who can let you in with --allow-users.")));
            return;
        }
        isWaiting_ = true;
        stream_->pauseReceiving(true);
        timer_.stop();
        server_.handle_(std::move(request),
                        [duty = std::make_unique<Duty>(weak_from_this())](const Response& response) {
                            if (const auto self = std::exchange(duty->connection, {}).lock()) {
                                self->respond(response);
                            }
                        });
    }

    void respond(const Response& response) {
        isWaiting_ = false;
        stream_->pauseReceiving(true);
        stream_->send({SharedBytes(fmt::format(
            "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nX-Content-Type-Options: "
            "nosniff\r\nConnection: {}\r\n\r\n{}",
            response.status, std::string(http::obsolete_reason(http::int_to_status(response.status))),
            response.contentType, response.body.size(), keepsAlive_ ? "keep-alive" : "close",
            response.body))});
        stream_->queuedBytes() == 0 ? timer_.start(0s, [this] { onDrained(); })
                                    : timer_.start(httpIdleLimit, [this] { close(); });
    }

    HttpServer& server_;
    PeerUser user_;
    Endpoint peer_;
    Endpoint listener_;
    std::unique_ptr<Stream> stream_;
    Timer timer_;
    std::array<char, 8192> buffer_{};
    std::string unread_;
    /// Only while a request is being read.
    std::optional<http::request_parser<http::string_body>> parser_;
    bool hasSpoken_ = false;
    bool isWaiting_ = false;
    bool keepsAlive_ = true;
};

HttpServer::HttpServer(LiveEnv& env, std::set<std::string> hosts, Handler handle,
                       Callback<const notes::Stranger&> onStranger)
    : env_(env), hosts_(std::move(hosts)), handle_(std::move(handle)), onStranger_(std::move(onStranger)) {
    hosts_.erase("");
    hosts_.insert({"127.0.0.1", "localhost", "[::1]"});
}

HttpServer::~HttpServer() = default;

Result<> HttpServer::listen(const Endpoint& endpoint) {
    auto listener = env_.sockets().listenToAll(endpoint, [this, endpoint](Descriptor socket) {
        if (connections_.size() < maxHttpConnections) {
            connections_.insert(std::make_shared<Connection>(*this, std::move(socket), endpoint));
        }
    });
    return listener ? (listeners_.push_back(std::move(*listener)), Result<>())
                    : std::unexpected(listener.error());
}

bool HttpServer::asksForMetrics(const registry::Request& request) {
    return request.path == std::vector<std::string>{"metrics"};
}

HttpServer::Response HttpServer::responseOf(const registry::Reply& reply) {
    return {reply.status, "application/vnd.schemaregistry.v1+json", reply.body};
}

} // namespace vitrine::live
