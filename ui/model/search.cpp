#include "ui/model/search.h"

#include <algorithm>

namespace vitrine::ui {

SearchWords::SearchWords(const QString& typed)
    : words_(fold(typed).simplified().split(' ', Qt::SkipEmptyParts)) {}

QString SearchWords::fold(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_D).toCaseFolded();
    plain.removeIf([](QChar each) { return each.isMark(); });
    return plain.replace(u'’', u'\'').remove(u'…');
}

bool SearchWords::findsAll(const QString& text) const {
    return std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word); });
}

qsizetype SearchWords::foundLength(const QString& text) const {
    qsizetype length = 0;
    for (const QString& word : words_) {
        length += text.contains(word) ? word.size() : 0;
    }
    return length;
}

int SearchWords::rank(const QString& title) const {
    const QString all = words_.join(' ');
    const qsizetype at = title.indexOf(all);
    if (at < 0) {
        return foundLength(title) > 0 ? 4 : 5;
    }
    return title == all ? 0 : at == 0 ? 1 : title[at - 1].isLetterOrNumber() ? 3 : 2;
}

} // namespace vitrine::ui
