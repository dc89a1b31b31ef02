#include "ui/export/gif.h"

#include "ui/export/output.h"

#include <cgif.h>
#include <libimagequant.h>

#include <span>

namespace vitrine::ui {

namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

struct IndexedFrame {
    std::vector<uint8_t> pixels;
    /// Red, green and blue of each colour.
    std::vector<uint8_t> palette;
    std::optional<uint8_t> transparent;
};

std::optional<IndexedFrame> withFewColors(const QImage& rgba) {
    constexpr int quickButExact = 7;
    const Owned<liq_attr> options(liq_attr_create(), liq_attr_destroy);
    liq_set_speed(options.get(), quickButExact);
    const Owned<liq_image> image(
        liq_image_create_rgba(options.get(), rgba.constBits(), rgba.width(), rgba.height(), 0),
        liq_image_destroy);
    liq_result* made = nullptr;
    if (!image || liq_image_add_fixed_color(image.get(), {0, 0, 0, 0}) != LIQ_OK ||
        liq_image_quantize(image.get(), options.get(), &made) != LIQ_OK) {
        return std::nullopt;
    }
    const Owned<liq_result> result(made, liq_result_destroy);
    IndexedFrame frame{std::vector<uint8_t>(static_cast<size_t>(rgba.width()) * rgba.height())};
    // Flat colours stay flat.
    liq_set_dithering_level(made, 0);
    liq_write_remapped_image(made, image.get(), frame.pixels.data(), frame.pixels.size());
    const liq_palette* palette = liq_get_palette(made);
    for (const liq_color& color : std::span(palette->entries, palette->count)) {
        if (color.a == 0 && !frame.transparent) {
            frame.transparent = static_cast<uint8_t>(frame.palette.size() / 3);
        }
        frame.palette.insert(frame.palette.end(), {color.r, color.g, color.b});
    }
    return frame;
}

/// Transparent where it is as `before`.
QImage changesOf(QImage frame, const QImage& before) {
    auto* pixels = reinterpret_cast<uint32_t*>(frame.bits());
    const auto* old = reinterpret_cast<const uint32_t*>(before.constBits());
    std::transform(old, old + (before.sizeInBytes() / 4), pixels, pixels,
                   [](uint32_t was, uint32_t is) { return was == is ? 0 : is; });
    return frame;
}

} // namespace

Gif::Gif(QIODevice& device, QSize size) : gif_(nullptr, cgif_close) {
    CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                       .width = static_cast<uint16_t>(size.width()),
                       .height = static_cast<uint16_t>(size.height()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn =
                           [](void* to, const uint8_t* bytes, size_t count) {
                               static_cast<QIODevice*>(to)->write(reinterpret_cast<const char*>(bytes),
                                                                  static_cast<qint64>(count));
                               return 0;
                           },
                       .pContext = &device};
    gif_.reset(cgif_newgif(&config));
    if (!gif_) {
        throw ExportError(tr("The animation could not be encoded."));
    }
}

void Gif::add(const QImage& frame, std::chrono::milliseconds duration) {
    if (QImage rgba = frame.convertToFormat(QImage::Format_RGBA8888); rgba != pending_) {
        writePending();
        pending_ = std::move(rgba);
    }
    duration_ += duration;
}

void Gif::writePending() {
    if (pending_.isNull()) {
        return;
    }
    auto frame = withFewColors(changesOf(pending_, written_));
    if (!frame) {
        throw ExportError(tr("The animation could not be encoded."));
    }
    const bool isOverlay = !written_.isNull() && frame->transparent;
    CGIF_FrameConfig config{.pLocalPalette = frame->palette.data(),
                            .pImageData = frame->pixels.data(),
                            .attrFlags =
                                static_cast<uint32_t>(CGIF_FRAME_ATTR_USE_LOCAL_TABLE |
                                                      (isOverlay ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0)),
                            .genFlags = static_cast<uint32_t>(isOverlay ? CGIF_FRAME_GEN_USE_DIFF_WINDOW : 0),
                            .delay = static_cast<uint16_t>(std::exchange(duration_, {}).count() / 10),
                            .numLocalPaletteEntries = static_cast<uint16_t>(frame->palette.size() / 3),
                            .transIndex = frame->transparent.value_or(0)};
    if (cgif_addframe(gif_.get(), &config) != CGIF_OK) {
        throw ExportError(tr("The animation could not be encoded."));
    }
    written_ = std::exchange(pending_, {});
}

void Gif::finish() {
    writePending();
    if (cgif_close(gif_.release()) != CGIF_OK) {
        throw ExportError(tr("The animation could not be encoded."));
    }
}

} // namespace vitrine::ui
