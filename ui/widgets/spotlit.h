#pragma once

#include "core/control/scenario/pointer.h"

#include <QRect>

#include <vector>

class QWidget;

namespace vitrine::ui {

/// A page, or a drawing in one, that can show what a lesson points at.
class Spotlit {
public:
    /// Where a subject is drawn now.
    struct Spot {
        QWidget* widget = nullptr;
        /// In that widget, and not clipped to it, so that what is out of sight can be told.
        QRect area;
        /// It stands for the subject together with other things, as a bar does for many records.
        bool isSqueezed = false;
    };

    virtual ~Spotlit() = default;

    /// Selects, scrolls and zooms, so that the subject is drawn whole. It stays in view when the size changes
    /// or its records arrive, until the next call or until the user moves away. `Nothing` ends that.
    virtual void bringIntoView(const scenario::Pointer& pointer) = 0;
    /// Empty if it does not draw that subject, or not yet.
    virtual std::vector<Spot> locate(const scenario::Pointer& pointer) const = 0;
    /// While a class watches, only the drawing stays, and fills the room.
    virtual void setPresenting(bool /*presenting*/) {}
};

} // namespace vitrine::ui
