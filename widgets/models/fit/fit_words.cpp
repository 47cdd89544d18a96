#include "widgets/models/fit/fit_words.h"

#include "core/base/text.h"
#include "core/models/scaling/formula.h"
#include "widgets/common/facts/words.h"

namespace forerun {
namespace {

QString italic(const std::string& name) {
    return "<i>" + escaped(shortened(name, 16)) + "</i>";
}

QString superscript(QString power) {
    return power == u"1" ? QString() : "<sup>" + power.replace('-', u'−') + "</sup>";
}

QString typesetCoefficient(const scaling::Candidate& candidate, const scaling::Term& term) {
    const QStringList parts = qt(coefficientText(candidate, term)).split('e');
    return parts.size() == 1 ? parts[0] : parts[0] + u'×' + "10" + superscript(parts[1]);
}

// Lines break between terms only.
QString typesetFactors(const scaling::Term& term, const std::vector<scaling::Axis>& axes) {
    const QString times = QStringLiteral("&nbsp;·&nbsp;");
    QString above;
    QString below;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const scaling::Factor factor = term.factors[i];
        const QString name = italic(axes[i].name);
        const QString raised =
            name + superscript(qt(scaling::Factor{std::abs(factor.twelfths)}.powerText()));
        if (factor.twelfths > 0) {
            above += times + raised;
        } else if (factor.twelfths < 0) {
            below += "&nbsp;/&nbsp;" + raised;
        }
        if (factor.logs > 0) {
            above +=
                times + "log<sub>2</sub>(" + name + ')' + superscript(QString::number(factor.logs));
        }
    }
    return above + below;
}

} // namespace

QString FitWords::typeset(const scaling::Candidate& candidate,
                          const std::vector<scaling::Axis>& axes) {
    QString text;
    for (const scaling::Term& term : candidate.terms) {
        if (term.coefficient == 0) {
            continue;
        }
        if (text.isEmpty()) {
            text = term.coefficient < 0 ? QStringLiteral("−") : QString();
        } else {
            text += term.coefficient < 0 ? QStringLiteral(" −&nbsp;") : QStringLiteral(" +&nbsp;");
        }
        text += typesetCoefficient(candidate, term) + typesetFactors(term, axes);
    }
    return text.isEmpty() ? QStringLiteral("0") : text;
}

QString FitWords::typeset(const scaling::Law& law, const Metric& metric) {
    const auto line = [&](const scaling::Regime& regime) {
        const scaling::Candidate& best = regime.candidates.front();
        const QString name = nameOf(metric).toHtmlEscaped();
        const QString sign = law.isLowerBound() ? QStringLiteral(" ≥ ") : QStringLiteral(" = ");
        if (best.terms.size() == 1 && best.terms[0].factors == scaling::Term().factors) {
            return name + sign + escaped(metric.format(best.terms[0].coefficient));
        }
        const QString unit = metric.dimension == dimension::time ? tr("seconds") : tr("bytes");
        return name + sign + typeset(best, law.axes) +
               (metric.dimension == dimension::none ? QString()
                                                    : " &nbsp;<small>" + unit + "</small>");
    };
    if (!law.change) {
        return line(law.regimes.front());
    }
    const std::string& parameter = law.axes[law.change->axis].name;
    return tr("%1, for %3 &lt; %4<br>%2, for %3 ≥ %4")
        .arg(line(law.regimes.front()), line(law.regimes.back()), italic(parameter),
             valueOf(parameter, law.change->at));
}

QString FitWords::nameOf(const Metric& metric) {
    return metric.name == metric::outputSize ? tr("output size") : qt(shortened(metric.name, 40));
}

PlotUnit FitWords::unitOf(const Metric& metric) {
    if (metric.dimension == dimension::size) {
        return metric.field == &Record::peakMemory ? PlotUnit::Memory : PlotUnit::Bytes;
    }
    return metric.dimension == dimension::time ? PlotUnit::Seconds : PlotUnit::Plain;
}

PlotUnit FitWords::unitOf(std::string_view parameter) {
    return parameter.ends_with("bytes") ? PlotUnit::Bytes : PlotUnit::Plain;
}

QString FitWords::valueOf(std::string_view parameter, double value) {
    return qt(unitOf(parameter) == PlotUnit::Bytes ? formatBytes(value) : formatNumber(value));
}

QString FitWords::placeOf(const scaling::Law& law, const scaling::Position& at) {
    QStringList parts;
    for (std::size_t i = 0; i < law.axes.size(); ++i) {
        if (law.axes[i].varies()) {
            parts << qt(law.axes[i].name) + " = " + valueOf(law.axes[i].name, at[i]);
        }
    }
    return parts.join(QStringLiteral(", "));
}

QString FitWords::rangeOf(const Range& range, const Metric& metric) {
    return qt(metric.dimension == dimension::time
                  ? formatDurationRange(range.p05, range.p95)
                  : metric.format(range.p05) + " – " + metric.format(range.p95));
}

QString FitWords::describe(const Observation& observation, const Observations& all) {
    const auto& [record, sample, use] = observation;
    const QString amount = qt(all.metric.format(sample.value));
    QStringList parts{sample.censored
                          ? tr("at least %1 (%2)").arg(amount, qt(forerun::nameOf(record->outcome)))
                          : amount};
    for (std::size_t i = 0; i < all.parameters.size(); ++i) {
        parts << qt(all.parameters[i]) + " = " + valueOf(all.parameters[i], sample.at[i]);
    }
    if (use != Use::Counted) {
        parts << (use == Use::OtherMachine ? tr("on %1").arg(qt(record->machine))
                                           : qt(forerun::nameOf(use)));
    }
    return qt(shortened(record->name.empty() ? record->kind : record->name, 80)) + ": " +
           parts.join(QStringLiteral(", "));
}

} // namespace forerun
