#include "core/observe/inspect/field.h"

namespace vitrine::inspect {

std::string summaryOf(const std::vector<Field>& fields, size_t limit) {
    std::string line;
    for (const Field& field : fields) {
        if (line.size() >= limit) {
            break;
        }
        const std::string value =
            field.children.empty() ? field.value : '{' + summaryOf(field.children, limit - line.size()) + '}';
        line.append(line.empty() ? "" : " ").append(field.name).append("=").append(value);
    }
    return line;
}

} // namespace vitrine::inspect
