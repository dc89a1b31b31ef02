#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"

#include <QTest>

namespace vitrine::test {

using Factory = QObject* (*)();
bool registerTest(const char* className, Factory factory);

/// Runs the class that `argv[1]` names, as `FooBarTest` or `foo_bar_test`, or else every class.
/// The other arguments go to QtTest.
int runTests(int argc, char** argv);

} // namespace vitrine::test

/// Ends each test file, before its `#include "foo_bar_test.moc"`.
#define VITRINE_TEST(Class)                                                                                  \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        ::vitrine::test::registerTest(#Class, []() -> QObject* { return new (Class); });

// So that a failed QCOMPARE shows both values.
namespace vitrine {

inline char* toString(NodeId id) {
    return QTest::toString(raw(id));
}

inline char* toString(Offset offset) {
    return QTest::toString(raw(offset));
}

inline char* toString(LeaderEpoch epoch) {
    return QTest::toString(raw(epoch));
}

inline char* toString(ErrorCode code) {
    return qstrdup(errorName(code).c_str());
}

} // namespace vitrine

template <>
inline char* QTest::toString(const std::string& text) {
    return QTest::toString(QByteArray::fromStdString(text));
}
