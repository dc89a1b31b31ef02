#include "core/base/random.h"
#include "tests/support/test.h"
#include "ui/cluster/cluster_layout.h"
#include "ui/cluster/traffic_lane.h"
#include "ui/partitions/offset_axis.h"
#include "ui/widgets/lag_scale.h"

using namespace vitrine;
using namespace vitrine::ui;

class LayoutTest : public QObject {
    Q_OBJECT

    static std::vector<QRect> everythingIn(const ClusterLayout& layout) {
        std::vector<QRect> all{layout.inbound, layout.outbound};
        for (const auto* cards :
             {&layout.controllers, &layout.producers, &layout.brokers, &layout.consumers}) {
            all.insert(all.end(), cards->begin(), cards->end());
        }
        if (layout.hint.isValid()) {
            all.push_back(layout.hint);
        }
        return all;
    }

private Q_SLOTS:
    void cardsNeverOverlapOrLeaveThePage() {
        Random random(1);
        const auto upTo = [&](int low, int high) { return static_cast<int>(random.between(low, high)); };
        for (int round = 0; round < 2000; ++round) {
            ClusterShape shape{.controllers = upTo(1, 9),
                               .producers = upTo(0, 12),
                               .groups = upTo(0, 8),
                               .readers = upTo(0, 4),
                               .hint = round % 5 == 0};
            shape.brokerRows.resize(static_cast<size_t>(upTo(1, 9)));
            std::ranges::generate(shape.brokerRows, [&] { return upTo(0, 9); });
            ClusterLayout layout(shape, QSize{upTo(500, 3000), upTo(200, 1800)});
            layout.keepSidesInSight(upTo(0, 1000));
            const std::vector<QRect> all = everythingIn(layout);
            for (size_t i = 0; i < all.size(); ++i) {
                QVERIFY2(QRect({}, layout.size).contains(all[i]), qPrintable(QString::number(round)));
                QVERIFY(std::none_of(all.begin(), all.begin() + static_cast<ptrdiff_t>(i),
                                     [&](const QRect& other) { return other.intersects(all[i]); }));
            }
        }
    }

    void aLineOfChipsFoldsWhatDoesNotFit() {
        const QRectF area(100, 0, 360, 20);
        for (const int count : {1, 3, 12, 50, 60, 61, 10'000}) {
            const ChipLine line(area, count);
            QCOMPARE(line.shown == count, count <= 60);
            QCOMPARE(line.chip(0).left(), area.left());
            QVERIFY(line.chip(0).width() >= 4);
            QVERIFY(line.chip(line.shown - 1).right() <=
                    area.right() - (line.shown < count ? ChipLine::foldWidth : 0));
        }
    }

    void dotsFollowTheirCurveFromEdgeToEdge() {
        const Curve curve{.fromY = 10, .toY = 110};
        QCOMPARE(curve.at(0, 60), QPointF(0, 10));
        QCOMPARE(curve.at(0.5, 60), QPointF(30, 60));
        QCOMPARE(curve.at(1, 60), QPointF(60, 110));
        QCOMPARE(Curve::dotsFor(1), 1);
        QCOMPARE(Curve::dotsFor(20'000), 2);
        QCOMPARE(Curve::dotsFor(1e12), 4);
    }

    void aShortLogHasACellForEachRecord() {
        const OffsetAxis axis(Offset{100}, Offset{110}, 50, 650);
        QVERIFY(!axis.hasHistory());
        QCOMPARE(axis.x(Offset{100}), 50);
        QCOMPARE(axis.x(Offset{110}), 50 + (10 * OffsetAxis::maxCell));
        QCOMPARE(axis.x(Offset{7}), 50);
        QVERIFY(OffsetAxis(Offset{5}, Offset{5}, 50, 650).ticks(40).empty());
    }

    void aLongLogKeepsItsLastRecordsLegible() {
        for (const int64_t length : {41LL, 1000LL, 10'000'000LL, 1LL << 50}) {
            const Offset start{12'345};
            const Offset end = start + length;
            const OffsetAxis axis(start, end, 50, 650);
            QVERIFY(axis.hasHistory());
            QCOMPARE(axis.x(start), 50);
            QCOMPARE(axis.x(end), 650);
            QCOMPARE(axis.x(end) - axis.x(end - 2), 2 * OffsetAxis::minCell);
            const std::vector<Offset> ticks = axis.ticks(60);
            QVERIFY(ticks.size() >= 3);
            for (size_t i = 1; i < ticks.size(); ++i) {
                QVERIFY(axis.x(ticks[i]) - axis.x(ticks[i - 1]) >= 60 - 1e-6);
            }
        }
    }

    void spansShowEpochsTheWatermarkAndDivergence() {
        using Kind = RecordSpan::Kind;
        const LeaderEpoch four{4};
        const LeaderEpoch five{5};
        const ReplicaReport leader{.logStart = Offset{98},
                                   .logEnd = Offset{128},
                                   .epochs = {{four, Offset{90}}, {five, Offset{118}}}};
        const ReplicaReport deposed{
            .logStart = Offset{98}, .logEnd = Offset{124}, .epochs = {{four, Offset{90}}}};
        const std::vector<RecordSpan> ofLeader{{Offset{98}, Offset{118}, four, Kind::Committed},
                                               {Offset{118}, Offset{126}, five, Kind::Committed},
                                               {Offset{126}, Offset{128}, five, Kind::Pending}};
        const std::vector<RecordSpan> ofDeposed{{Offset{98}, Offset{118}, four, Kind::Committed},
                                                {Offset{118}, Offset{124}, four, Kind::Diverged}};
        QVERIFY(spansOf(leader, leader.epochs, Offset{126}) == ofLeader);
        QVERIFY(spansOf(deposed, leader.epochs, Offset{126}) == ofDeposed);
        QVERIFY(spansOf(ReplicaReport{}, leader.epochs, Offset{126}).empty());
    }

    void lagIsScaledToWhatIsShown() {
        const std::vector<cluster::LagSample> samples{{0, 90'000}, {1000, 0}, {2000, 150}, {3000, 280}};
        const LagScale scale(samples, 1000, 3000, QRectF(10, 0, 200, 100));
        QCOMPARE(scale.top(), 300);
        QCOMPARE(scale.points().first(), QPointF(10, 100));
        QCOMPARE(scale.points().at(1), QPointF(110, 50));
        QCOMPARE(LagScale({}, 0, 0, {}).top(), 10);
    }
};

VITRINE_TEST(LayoutTest)
#include "layout_test.moc"
