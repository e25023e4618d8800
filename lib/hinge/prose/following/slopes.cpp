// A derivative that the page does not work out, through the formulas that it states.

#include <fmt/core.h>

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/evaluate/function.hpp"
#include "hinge/prose/following/reader.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t most_slopes = 64;  // of one list

// `list` with another number as its entry `i`.
Value with_entry(const Value& list, std::size_t i, const Real& entry) {
  std::size_t at = 0;
  return each_entry(list, [&](const Real& old) { return at++ == i ? entry : old; });
}

Real weighted_sum(const Value& list, const Value& weights) {
  const Value products = each_pair(list, weights, std::multiplies<>());
  return Real::make(Real::Op::sum, {entries_of(products).begin(), entries_of(products).end()});
}

}  // namespace

Fact* Reader::slope(const std::string& key) {
  const std::string of = parts_of_derivative(key)->first;
  const std::string by = parts_of_derivative(key)->second;
  Fact* whole = slope(of, by, nullptr);
  if (whole != nullptr || !guesses_ || workings_.formula_for(of)) return whole;
  // With no formula to show the paths, the chain rule from a slope that the page has printed.
  const std::vector<Fact*>& printed = workings_.latest_slopes();
  for (auto each = printed.rbegin(); each != printed.rend(); ++each) {
    Fact* upstream = *each;
    const auto names = parts_of_derivative(upstream->name);
    if (names->first != of || names->second == by || upstream->state != Fact::current) continue;
    if (Fact* part = slope(names->second, by, upstream)) {
      part->assumption = fmt::format("{} changes {} only through {}", by, of, names->second);
      return part;
    }
  }
  return nullptr;
}

// With an `upstream` slope, that of the sum of the entries of `of`, each weighted by its own.
Fact* Reader::slope(const std::string& of, const std::string& by, Fact* upstream) {
  const std::optional<Definition> formula = workings_.formula_for(of);
  Fact* point = formula && !parts_of_derivative(by) ? fact_of(by) : nullptr;
  Fact* height = point != nullptr && slopes_ < 2 ? fact_of(of) : nullptr;
  const Worth weights = upstream ? upstream->worth : Worth{Real(1), Real(1)};
  if (height == nullptr || !have_same_shape(height->worth.exact, weights.exact) ||
      entries_of(point->worth.exact).size() > most_slopes)
    return nullptr;

  bool depends = false;
  const auto slopes_in = [&](View view) {
    const Value& at = view == View::exact ? point->worth.exact : point->worth.printed;
    std::size_t next = 0;
    return each_entry(at, [&](const Real& entry) {
      const auto along = [&, i = next++](const Call& call) {
        const Real& moved = std::get<Real>(call.arguments[0]);
        Reader inside = supposing(by, with_entry(at, i, moved));
        ++inside.slopes_;
        const Fact* moves = inside.fact_of(of);
        if (moves == nullptr) throw Error(of + " has no formula");
        const Value& value = view == View::exact ? moves->worth.exact : moves->worth.printed;
        const Real total =
            entries_of(value).size() == 1 && upstream == nullptr
                ? entries_of(value)[0]
                : weighted_sum(value, view == View::exact ? weights.exact : weights.printed);
        depends = depends || total.has_variables();
        return Value(total);
      };
      const Context context;
      return std::get<Real>(call_value(*Scope().find("derivative"),
                                       {"derivative", context, {share({along}), entry}}));
    });
  };
  try {
    Worth worth{slopes_in(View::exact), {}, height->worth.is_mended || point->worth.is_mended};
    worth.printed = unknown_ ? worth.exact : slopes_in(View::printed);
    return depends ? imply(std::move(worth), {upstream ? upstream : height, point}, formula->span)
                   : nullptr;
  } catch (const Error&) {
    return nullptr;
  } catch (const Stopped&) {
    throw;
  } catch (const Undecided&) {
    return nullptr;
  }
}

Fact* Reader::gradient_at(const Definition& function, const std::vector<Side>& point) {
  const auto reader_at = [&](Value Worth::* view) {
    Reader there = with_unknowns(unknown_, true);
    for (std::size_t i = 0; i < point.size(); ++i)
      there.supposed_.insert_or_assign(function.parameters[i], point[i].worth.*view);
    return there;
  };
  const auto gradient_in = [&](Value Worth::* view) -> std::optional<Value> {
    Reader there = reader_at(view);
    VectorOf<Real> slopes;
    for (const std::string& parameter : function.parameters) {
      const Fact* along = there.slope(derivative_name(key_at(function.spelling), parameter));
      if (along == nullptr) return std::nullopt;
      std::ranges::copy(entries_of(along->worth.*view), std::back_inserter(slopes));
    }
    return flattened(std::move(slopes));
  };
  // The name may have been given another formula since.
  const std::optional<Definition> latest = workings_.formula_for(key_at(function.spelling));
  const auto exact =
      latest && latest->span == function.span ? gradient_in(&Worth::exact) : std::nullopt;
  const auto printed = exact ? gradient_in(&Worth::printed) : std::nullopt;
  if (!printed) return nullptr;
  // The function's other names are inputs too.
  std::vector<Fact*> sources;
  for (const Side& side : point) std::ranges::copy(side.sources(), std::back_inserter(sources));
  if (const std::optional<Side> body = reader_at(&Worth::exact).read(function)) {
    std::ranges::copy_if(body->sources(), std::back_inserter(sources),
                         [](const Fact* fact) { return fact->span.end > 0; });
  }
  const bool is_mended =
      std::ranges::any_of(sources, [](const Fact* fact) { return fact->worth.is_mended; });
  return imply({*exact, *printed, is_mended}, std::move(sources), function.span);
}

}  // namespace hinge::prose::following
