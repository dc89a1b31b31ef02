#include "tests/support/test.h"

// The linker takes this only for a suite that has no `main` of its own.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return vitrine::test::runTests(argc, argv);
}
