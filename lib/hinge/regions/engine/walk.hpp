/// @file
/// The walk through a network's activation regions, depth first.
///
/// Inside a cell where every earlier neuron stays on or off, each sum of the next layer is an
/// affine function. One that keeps its sign at all the cell's corners keeps it throughout, and is
/// settled. One that does not cuts the cell in two. When the last layer is settled the cell is a
/// region. Only the cells on the way to the present one are kept.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <utility>
#include <vector>

#include "hinge/regions/engine/partial_sums.hpp"
#include "hinge/regions/engine/polytope.hpp"
#include "hinge/regions/engine/search.hpp"
#include "hinge/regions/engine/thread_pool.hpp"
#include "hinge/regions/engine/vertices.hpp"

namespace hinge::inline regions::engine {

/// One thread's walk, for a problem of at most D dimensions.
template <std::size_t D>
class Walk final : public ReachedCell {
 public:
  /// All three must outlive the walk.
  Walk(const Problem& problem, ThreadPool& pool, Goal& goal)
      : problem_(problem), pool_(pool), goal_(goal), exact_(problem), vertices_(problem, exact_) {
    for (const PreparedLayer& stage : problem.stages) {
      biases_.emplace_back(stage.float_biases, roundoff_);
      sums_.emplace_back(stage.neurons);
      surely_on_.resize(std::max(surely_on_.size(), stage.neurons));
    }
    surely_off_ = surely_on_;
  }

  /// Shows the goal every region that falls to this thread.
  void run() {
    Frame& cube = frames_.emplace_back();
    cube.cell = Polytope::cube(problem_.dimension());
    cube.next_sums = biases_[0];
    for (std::uint32_t j = 0; j < problem_.dimension(); ++j) {
      Form coordinate;
      coordinate.slopes[j] = 1;
      feed(cube.next_sums, 0, j, coordinate.with_error_bound(roundoff_));
    }
    enter(cube, 0);
    explore(cube);
    pool_.report(unreported_);
  }

  const Route& route() const override { return route_; }
  std::span<const std::uint32_t> vertices() const override { return here_->cell.vertices(); }
  ExactCell& exact() override { return exact_; }

  Ball height(std::size_t output, std::uint32_t vertex) const override {
    return vertices_.height(sums_.back()[output], vertex);
  }

  Bounds bounds(std::size_t output) override {
    return vertices_.bounds(is_finished(*here_) ? sums_.back()[output] : look_ahead(output),
                            here_->cell);
  }

 private:
  using Form = FilteredForm<D>;
  using Sums = PartialSums<D>;
  using Term = typename Sums::Term;

  static constexpr std::size_t max_cuts = 5000;  // Keeps the recursion within any thread's stack.
  static constexpr std::uint64_t cuts_between_reports = 64;
  static constexpr std::size_t worth_bounding = 4;  // Fewer open neurons are quicker to cut by.

  /// A cell on the way to the present one.
  struct Frame {
    Polytope cell;
    std::uint32_t stage = 0;          ///< The layer being settled.
    std::vector<std::uint32_t> open;  ///< Its neurons that may yet switch inside the cell.
    Sums next_sums;                   ///< What its settled neurons give the next layer.
    std::vector<int> signs;           ///< Of the cutting neuron, at each corner.
    std::vector<Ball> heights;        ///< Likewise.
  };

  bool is_finished(const Frame& frame) const { return frame.stage + 1 == sums_.size(); }

  void explore(Frame& frame) {
    here_ = &frame;
    while (!is_finished(frame)) {
      settle_sure(frame, [&](const Form& sum) { return vertices_.bounds(sum, frame.cell); });
      if (frame.open.size() >= worth_bounding && goal_.skips(*this)) return;
      while (!frame.open.empty()) {
        const NeuronId id{frame.stage, frame.open.back()};
        frame.open.pop_back();
        const auto [positive, negative] = find_signs(frame, id);
        if (positive && negative) return cut(frame, id);
        settle(frame, id.neuron, positive);
      }
      enter(frame, frame.stage + 1);
    }
    if (pool_.may_visit(route_)) {
      ++unreported_;
      goal_.visit(*this);
    }
  }

  /// Starts on a layer whose sums are complete, and settles the neurons that are far from zero.
  void enter(Frame& frame, std::uint32_t k) {
    frame.stage = k;
    exact_.enter(k);
    std::vector<Form>& sums = sums_[k];
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] = frame.next_sums.bounded(i, roundoff_);
    if (is_finished(frame)) return;

    frame.next_sums = biases_[k + 1];
    const PreparedLayer& stage = problem_.stages[k];
    if (!stage.has_activation) return settle_on(frame, stage.order);
    frame.open = stage.order;
    settle_sure(frame,
                [hull = vertices_.hull(frame.cell)](const Form& sum) { return hull.bounds(sum); });
  }

  /// Whether the neuron is truly positive at some corner, and whether negative.
  std::pair<bool, bool> find_signs(Frame& frame, NeuronId id) {
    const auto corners = frame.cell.vertices();
    const Form sum = sums_[id.stage][id.neuron];
    frame.signs.resize(corners.size());
    frame.heights.resize(corners.size());
    int least = 0;
    int greatest = 0;
    for (std::size_t c = 0; c < corners.size(); ++c) {
      frame.signs[c] = vertices_.sign(id, sum, corners[c], frame.heights[c]);
      least = std::min(least, frame.signs[c]);
      greatest = std::max(greatest, frame.signs[c]);
    }
    return {greatest > 0, least < 0};
  }

  void cut(Frame& whole, NeuronId id) {
    if (++cuts_ % cuts_between_reports == 0) pool_.report(std::exchange(unreported_, 0));
    const auto edges = whole.cell.cut_edges(whole.signs);
    const std::uint32_t first_new =
        vertices_.add_cut(id, sums_[id.stage][id.neuron], whole.cell, whole.heights, edges);

    Frame& part = deeper_frame();
    for (const bool on : {true, false}) {
      route_.push_back(on ? '0' : '1');
      if (goal_.follows(route_) && pool_.may_enter(route_)) {
        part.cell.become_part(whole.cell, whole.signs, on ? 1 : -1, edges, first_new);
        part.stage = whole.stage;
        part.open = whole.open;
        if (on) {
          part.next_sums = whole.next_sums;
        } else {
          std::swap(part.next_sums, whole.next_sums);  // Their last use.
        }
        settle(part, id.neuron, on);
        explore(part);
      }
      route_.pop_back();
    }
    vertices_.remove_cut(first_new);
  }

  Frame& deeper_frame() {
    if (route_.size() == max_cuts)
      throw LimitPassed("a region is past the limit of 5,000 cuts deep");
    return route_.size() + 1 < frames_.size() ? frames_[route_.size() + 1] : frames_.emplace_back();
  }

  /// Settles the open neurons whose bounds leave no doubt. No processor could guess which those
  /// are, so they are first sorted into three lists without a branch.
  template <class BoundsOf>
  void settle_sure(Frame& frame, BoundsOf bounds_of) {
    const std::vector<Form>& sums = sums_[frame.stage];
    std::size_t on = 0;
    std::size_t off = 0;
    std::size_t open = 0;
    for (const std::uint32_t neuron : frame.open) {
      const Bounds bounds = bounds_of(sums[neuron]);
      const auto is_on = static_cast<std::size_t>(bounds.low > 0);  // never so of a NaN
      const auto is_off = static_cast<std::size_t>(bounds.high < 0);
      surely_on_[on] = surely_off_[off] = frame.open[open] = neuron;
      on += is_on;
      off += is_off;
      open += 1 - (is_on | is_off);
    }
    frame.open.resize(open);
    settle_on(frame, std::span(surely_on_).first(on));
    for (const std::uint32_t neuron : std::span(surely_off_).first(off))
      settle(frame, neuron, false);
  }

  /// Settles neurons that are on, four at a time while there are so many.
  void settle_on(Frame& frame, std::span<const std::uint32_t> neurons) {
    const MatrixOf<double>& weights = problem_.stages[frame.stage + 1].float_weights;
    for (std::array<Term, 4> terms; neurons.size() >= terms.size();) {
      for (std::size_t i = 0; i < terms.size(); ++i) {
        exact_.set_on({frame.stage, neurons[i]}, true);
        terms[i] = {weights.row(neurons[i]).data(), sums_[frame.stage][neurons[i]]};
      }
      frame.next_sums.add(terms);
      neurons = neurons.subspan(terms.size());
    }
    for (const std::uint32_t neuron : neurons) settle(frame, neuron, true);
  }

  void settle(Frame& frame, std::uint32_t neuron, bool on) {
    exact_.set_on({frame.stage, neuron}, on);
    const PreparedLayer& stage = problem_.stages[frame.stage];
    const Form& sum = sums_[frame.stage][neuron];
    if (on) {
      feed(frame.next_sums, frame.stage + 1, neuron, sum);
    } else if (stage.leaks) {
      feed(frame.next_sums, frame.stage + 1, neuron, times(stage.float_leak, sum, roundoff_));
    }
  }

  /// Adds the part that one input, whose value is `value`, has in each sum of stage `k`.
  void feed(Sums& sums, std::size_t k, std::uint32_t input, const Form& value) const {
    sums.add(std::array{Term{problem_.stages[k].float_weights.row(input).data(), value}});
  }

  /// A form for an output over the present cell, with every activation still to come in its error.
  Form look_ahead(std::size_t output) {
    const std::size_t first = here_->stage;
    ahead_ = here_->next_sums;
    for (const std::uint32_t neuron : here_->open)
      feed_relaxed(ahead_, first, neuron, sums_[first][neuron]);
    for (std::size_t k = first + 1; k + 1 < sums_.size(); ++k) {
      further_ = biases_[k + 1];
      for (std::uint32_t i = 0; i < sums_[k].size(); ++i)
        feed_relaxed(further_, k, i, ahead_.bounded(i, roundoff_));
      std::swap(ahead_, further_);
    }
    return ahead_.bounded(output, roundoff_);
  }

  /// Passes on a neuron of stage `k` that may be both on and off in the present cell.
  void feed_relaxed(Sums& next_sums, std::size_t k, std::uint32_t neuron, const Form& sum) const {
    const PreparedLayer& stage = problem_.stages[k];
    const Bounds bounds = vertices_.bounds(sum, here_->cell);
    if (!stage.has_activation || bounds.low >= 0) return feed(next_sums, k + 1, neuron, sum);
    if (!stage.leaks && bounds.high <= 0) return;

    Form value;  // leak·z + (1 − leak)·relu(z)
    value.add(stage.float_leak, sum);
    const bool is_off = bounds.high <= 0;  // never so of a NaN
    if (!is_off) value.add(stage.float_gain, relaxed_relu(sum, bounds, roundoff_));
    feed(next_sums, k + 1, neuron, value.with_error_bound(roundoff_));
  }

  const Problem& problem_;
  const double roundoff_ = problem_.roundoff;
  ThreadPool& pool_;
  Goal& goal_;
  ExactCell exact_;
  Vertices<D> vertices_;
  std::vector<Sums> biases_;              // For each stage.
  std::vector<std::vector<Form>> sums_;   // For each stage reached, bounded.
  std::vector<std::uint32_t> surely_on_;  // Room for settle_sure().
  std::vector<std::uint32_t> surely_off_;
  Sums ahead_;
  Sums further_;
  std::deque<Frame> frames_;  // One for each cut so far; a deque never moves them.
  const Frame* here_ = nullptr;
  Route route_;
  std::uint64_t cuts_ = 0;
  std::uint64_t unreported_ = 0;
};

}  // namespace hinge::inline regions::engine
