#pragma once

#include "core/worlds/os/posix.h"

#include <expected>

#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/io_context.hpp>
#include <fcntl.h>

// Only this folder's sources include it, so that nothing else has to compile Asio.

namespace vitrine::live {

namespace asio = boost::asio;
using AsioError = boost::system::error_code;
/// TCP or Unix.
using Socket = asio::generic::stream_protocol::socket;

/// Asio would let a program that this one starts inherit the socket.
inline void closeOnExec(int descriptor) {
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

Descriptor release(auto socket) {
    closeOnExec(socket.native_handle());
    return Descriptor(socket.release());
}

/// Makes a socket where there is no loop. `make` takes an `io_context`. The error is an `errno`.
std::expected<Descriptor, int> makeSocket(auto make) try {
    asio::io_context context(1);
    return release(make(context));
} catch (const boost::system::system_error& failure) {
    return std::unexpected(failure.code().value());
}

} // namespace vitrine::live
