#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>

/// Holds the links of the docs to the tree.
class DocsTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static bool hasHeading(const QString& text, const QString& anchor) {
        static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        static const QRegularExpression dropped("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
        for (const auto& match : heading.globalMatch(text)) {
            if (match.captured(1).toLower().remove(dropped).replace(' ', '-') == anchor) {
                return true;
            }
        }
        return false;
    }

    /// A link into C++ whose text is a name in backticks also promises that the file has that name.
    static QStringList brokenLinks(const QString& page, const QString& text) {
        static const QRegularExpression link(R"(\[(?:`([\w:]+)`|[^\]]*)\]\(([^):#]*)(?:#([^)]*))?\))");
        QStringList broken;
        for (const auto& match : link.globalMatch(text)) {
            const QString name = match.captured(1);
            const QString anchor = match.captured(3);
            const QString target =
                match.captured(2).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(2));
            const bool namesCode = !name.isEmpty() && (target.endsWith(".h") || target.endsWith(".cpp"));
            if (!QFileInfo::exists(target) || (!anchor.isEmpty() && !hasHeading(textOf(target), anchor)) ||
                (namesCode && !textOf(target).contains(QRegularExpression("\\b" + name + "\\b")))) {
                broken << match.captured();
            }
        }
        return broken;
    }

private Q_SLOTS:
    void everyLinkLeadsSomewhere() {
        QFileInfoList pages;
        for (const char* folder : {"", "/docs", "/tests/fixtures", "/tests/interop"}) {
            pages << QDir(QString(VITRINE_SOURCE_DIR) + folder).entryInfoList({"*.md"});
        }
        QVERIFY(pages.contains(QFileInfo(VITRINE_SOURCE_DIR "/docs/reading.md")));
        for (const QFileInfo& page : pages) {
            const QStringList broken = brokenLinks(page.filePath(), textOf(page.filePath()));
            QVERIFY2(broken.empty(), qPrintable(page.fileName() + ": " + broken.join(' ')));
        }
    }

    void findsEachKindOfBrokenLink() {
        const QStringList sound{"[`Timer`](../core/env/env.h)", "[a](architecture.md#the-seam)",
                                "[a](https://kafka.apache.org)"};
        const QStringList broken{"[`Time`](../core/env/env.h)", "[a](architecture.md#seam)", "[a](attic.md)",
                                 "[a](#attic)"};
        QCOMPARE(brokenLinks(VITRINE_SOURCE_DIR "/docs/reading.md", (sound + broken).join(' ')), broken);
    }
};

VITRINE_TEST(DocsTest)
#include "docs_test.moc"
