#include "ui/export/svg_canvas.h"

#include "ui/export/output.h"
#include "ui/export/picture.h"

#include <QFontInfo>
#include <QHash>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

#include <cmath>

namespace vitrine::ui {

namespace {

QString svgNumber(double value) {
    return QString::number(std::round(value * 100) / 100, 'g', 8);
}

QString svgPathData(const QPainterPath& path) {
    QString data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += element.isMoveTo() ? 'M' : element.isLineTo() ? 'L' : element.isCurveTo() ? 'C' : ' ';
        data += svgNumber(element.x) + ' ' + svgNumber(element.y);
        start = element.isMoveTo() ? QPointF(element) : start;
        const bool ends = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (ends && !element.isMoveTo() && QPointF(element) == start) {
            data += 'Z';
        }
    }
    return data;
}

QPainterPath pathAround(const QRectF& rect) {
    QPainterPath path;
    path.addRect(rect);
    return path;
}

} // namespace

/// Shapes are written in the picture's own coordinates. QPainter makes an image of any brush that is not
/// among the features.
class SvgCanvas::Engine final : public QPaintEngine {
public:
    Engine(QSize size, QString title)
        : QPaintEngine(AllFeatures &
                       ~(RadialGradientFill | ConicalGradientFill | ObjectBoundingModeGradients |
                         PerspectiveTransform | PorterDuff | BlendModes | RasterOpModes)),
          size_(size), title_(std::move(title)) {}

    const QByteArray& bytes() const { return bytes_; }
    Type type() const override { return User; }
    /// Each shape reads the state for itself.
    void updateState(const QPaintEngineState& /*state*/) override {}

    bool begin(QPaintDevice* /*device*/) override {
        xml_.writeStartDocument();
        xml_.writeStartElement("svg");
        xml_.writeDefaultNamespace("http://www.w3.org/2000/svg");
        set("xmlns:xlink", "http://www.w3.org/1999/xlink");
        set("width", size_.width());
        set("height", size_.height());
        set("viewBox", QString("0 0 %1 %2").arg(size_.width()).arg(size_.height()));
        set("xml:space", "preserve");
        xml_.writeTextElement("title", printable(title_));
        return true;
    }

    bool end() override {
        xml_.writeEndDocument();
        return true;
    }

    void drawPath(const QPainterPath& path) override { drawShape(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        drawShape(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override {
        element("image", state->transform().mapRect(area), [&] {
            place(area.topLeft());
            set("width", area.width());
            set("height", area.height());
            set("preserveAspectRatio", "none");
            set("xlink:href",
                "data:image/png;base64," + pngOf(pixmap.copy(part.toRect()).toImage()).toBase64());
        });
    }

    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const QFont font = item.font();
        const QString text =
            font.capitalization() == QFont::AllUppercase ? item.text().toUpper() : item.text();
        if (text.isEmpty()) {
            return QPaintEngine::drawTextItem(origin, item);
        }
        const QRectF box(origin.x(), origin.y() - item.ascent(), item.width(),
                         item.ascent() + item.descent());
        element("text", state->transform().mapRect(box), [&] {
            place(origin);
            setFont(font);
            setColor("fill", state->pen().color());
            // Another font takes the same room.
            set("textLength", item.width());
            set("lengthAdjust", "spacingAndGlyphs");
            xml_.writeCharacters(printable(text));
        });
    }

private:
    void set(const QString& name, const QString& value) { xml_.writeAttribute(name, value); }
    void set(const QString& name, double value) { set(name, svgNumber(value)); }

    void setColor(const QString& name, const QColor& color) {
        set(name, color.name());
        if (color.alpha() < 255) {
            set(name.section('-', 0, 0) + "-opacity", color.alphaF());
        }
    }

    void setFont(const QFont& font) {
        const QString fallback = font.styleHint() == QFont::Monospace ? "monospace" : "sans-serif";
        set("font-family", font.family() + ", " + fallback);
        set("font-size", QFontInfo(font).pixelSize());
        if (font.weight() != QFont::Normal) {
            set("font-weight", static_cast<int>(font.weight()));
        }
        if (font.italic()) {
            set("font-style", "italic");
        }
    }

    bool isPlain() const { return state->transform().type() <= QTransform::TxTranslate; }
    double scale() const { return std::sqrt(std::abs(state->transform().determinant())); }

    /// For text and images, which keep their own coordinates unless they are only moved.
    void place(QPointF point) {
        const QTransform matrix = state->transform();
        if (isPlain()) {
            point = matrix.map(point);
        } else {
            set("transform", QString("matrix(%1 %2 %3 %4 %5 %6)")
                                 .arg(matrix.m11())
                                 .arg(matrix.m12())
                                 .arg(matrix.m21())
                                 .arg(matrix.m22())
                                 .arg(matrix.dx())
                                 .arg(matrix.dy()));
        }
        set("x", point.x());
        set("y", point.y());
    }

    /// Writes a definition the first time that `key` is asked for, and returns the reference to it.
    QString define(const QString& tag, const QString& key, const std::function<void()>& write) {
        QString& id = ids_[tag + key];
        if (id.isEmpty()) {
            id = "d" + QString::number(ids_.size());
            xml_.writeStartElement("defs");
            xml_.writeStartElement(tag);
            set("id", id);
            write();
            xml_.writeEndElement();
            xml_.writeEndElement();
        }
        return "url(#" + id + ")";
    }

    /// The widget's and the painter's.
    std::vector<QPainterPath> clips() const {
        std::vector<QPainterPath> all;
        if (!systemClip().isEmpty()) {
            all.push_back(pathAround(systemClip().boundingRect()));
        }
        if (painter()->hasClipping()) {
            all.push_back(state->transform().map(painter()->clipPath()));
        }
        return all;
    }

    /// What is out of sight is left out, and only what crosses a clip's edge is clipped.
    void element(const QString& tag, const QRectF& bounds, const std::function<void()>& write) {
        std::vector<QPainterPath> cutting = clips();
        if (!std::ranges::all_of(cutting,
                                 [&](const auto& clip) { return clip.boundingRect().intersects(bounds); })) {
            return;
        }
        const QRectF inner = bounds.adjusted(0.01, 0.01, -0.01, -0.01);
        std::erase_if(cutting, [&](const QPainterPath& clip) { return clip.contains(inner); });
        for (const QPainterPath& clip : cutting) {
            const QString data = svgPathData(clip);
            const QString reference = define("clipPath", data, [&] {
                xml_.writeEmptyElement("path");
                set("d", data);
                set("clip-rule", clip.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero");
            });
            xml_.writeStartElement("g");
            set("clip-path", reference);
        }
        xml_.writeStartElement(tag);
        if (state->opacity() < 1) {
            set("opacity", state->opacity());
        }
        write();
        for (size_t open = 0; open <= cutting.size(); ++open) {
            xml_.writeEndElement();
        }
        xml_.writeCharacters("\n");
    }

    QString defineGradient(const QLinearGradient& gradient) {
        const QLineF line = state->transform().map(QLineF(gradient.start(), gradient.finalStop()));
        return define("linearGradient", QString::number(ids_.size()), [&] {
            set("gradientUnits", "userSpaceOnUse");
            set("x1", line.x1());
            set("y1", line.y1());
            set("x2", line.x2());
            set("y2", line.y2());
            for (const auto& [offset, color] : gradient.stops()) {
                xml_.writeEmptyElement("stop");
                set("offset", offset);
                setColor("stop-color", color);
            }
        });
    }

    /// Any of Qt's patterns becomes a diagonal hatch, which is the one that the pages use.
    QString defineHatch(const QColor& color) {
        return define("pattern", color.name(QColor::HexArgb), [&] {
            set("patternUnits", "userSpaceOnUse");
            set("width", 8);
            set("height", 8);
            xml_.writeEmptyElement("path");
            set("d", "M-1 9L9 -1M-1 1L1 -1M7 9L9 7");
            setColor("stroke", color);
        });
    }

    void setStroke(const QPen& pen, double width) {
        setColor("stroke", pen.color());
        set("stroke-width", width);
        set("stroke-linecap", pen.capStyle() == Qt::RoundCap    ? "round"
                              : pen.capStyle() == Qt::SquareCap ? "square"
                                                                : "butt");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin) {
            set("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        }
        if (pen.style() != Qt::SolidLine) {
            QStringList dashes;
            for (const double length : pen.dashPattern()) {
                dashes << svgNumber(length * width);
            }
            set("stroke-dasharray", dashes.join(' '));
        }
    }

    void drawShape(const QPainterPath& shape, const QBrush& brush) {
        const QPen pen = state->pen();
        const bool strokes = pen.style() != Qt::NoPen && pen.color().alpha() > 0;
        const bool isSolid = brush.style() == Qt::SolidPattern;
        const bool fills = brush.style() != Qt::NoBrush && (!isSolid || brush.color().alpha() > 0);
        if (shape.isEmpty() || (!strokes && !fills)) {
            return;
        }
        QPainterPath path = state->transform().map(shape);
        if (strokes && !state->renderHints().testFlag(QPainter::Antialiasing)) {
            // Qt puts such a line on the pixels below and to the right of it.
            path.translate(0.5, 0.5);
        }
        const double width = !strokes           ? 0
                             : pen.isCosmetic() ? std::max(pen.widthF(), 1.0)
                                                : pen.widthF() * scale();
        const QString paint = !fills    ? "none"
                              : isSolid ? QString()
                              : brush.style() == Qt::LinearGradientPattern
                                  ? defineGradient(*static_cast<const QLinearGradient*>(brush.gradient()))
                                  : defineHatch(brush.color());
        element("path", path.boundingRect().adjusted(-width / 2, -width / 2, width / 2, width / 2), [&] {
            set("d", svgPathData(path));
            paint.isEmpty() ? setColor("fill", brush.color()) : set("fill", paint);
            if (fills && path.fillRule() == Qt::OddEvenFill) {
                set("fill-rule", "evenodd");
            }
            if (strokes) {
                setStroke(pen, width);
            }
        });
    }

    QSize size_;
    QString title_;
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
    QHash<QString, QString> ids_;
};

SvgCanvas::SvgCanvas(QSize size, const QString& title)
    : size_(size), engine_(std::make_unique<Engine>(size, title)) {}

SvgCanvas::~SvgCanvas() = default;

const QByteArray& SvgCanvas::bytes() const {
    return engine_->bytes();
}

QPaintEngine* SvgCanvas::paintEngine() const {
    return engine_.get();
}

int SvgCanvas::metric(PaintDeviceMetric which) const {
    constexpr int dotsPerInch = 96;
    switch (which) {
    case PdmWidth:
        return size_.width();
    case PdmHeight:
        return size_.height();
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return dotsPerInch;
    }
}

} // namespace vitrine::ui
