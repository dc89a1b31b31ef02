#include "core/worlds/os/resolver.h"

#include "core/worlds/os/asio.h"

#include <thread>

#include <boost/asio/ip/tcp.hpp>
#include <fmt/format.h>

namespace vitrine::live {
namespace {

Resolver::Addresses lookUp(const std::string& host) try {
    asio::io_context context(1);
    std::vector<std::string> addresses;
    for (const auto& each : asio::ip::tcp::resolver(context).resolve(host, "")) {
        addresses.push_back(each.endpoint().address().to_string());
    }
    return addresses;
} catch (const boost::system::system_error& failure) {
    return fail(fmt::format("The name {} cannot be resolved: {}.", host,
                            failure.code() == asio::error::host_not_found ? "no host has that name"
                                                                          : failure.code().message()));
}

} // namespace

Resolver::~Resolver() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->abandoned = true;
}

void Resolver::resolve(const std::string& host, Callback<Addresses> done) {
    std::thread([&loop = loop_, shared = shared_, host, done = lifetime_.guard(std::move(done))]() mutable {
        Addresses addresses = lookUp(host);
        const std::scoped_lock lock(shared->mutex);
        if (!shared->abandoned) {
            loop.post(
                [done = std::move(done), addresses = std::move(addresses)]() mutable { done(addresses); });
        }
    }).detach();
}

} // namespace vitrine::live
