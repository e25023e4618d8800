// The ONNX project's own cases, from Debian's libonnx-testdata.
#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <map>
#include <set>

#include "closeness.hpp"
#include "hinge/base/files.hpp"
#include "hinge/onnx/needs.hpp"
#include "hinge/onnx/schedule.hpp"
#include "support/errors.hpp"

using namespace hinge;
namespace fs = std::filesystem;

namespace {

constexpr const char* all_cases = "/usr/share/libonnx-testdata/data";

onnx::Signal tensor_of(const fs::path& folder, const std::string& kind, std::size_t k) {
  const fs::path file = folder / "test_data_set_0" / (kind + "_" + std::to_string(k) + ".pb");
  return onnx::TensorReader(folder).read(read_file(file)).signal;
}

/// The cases give weights and settings as inputs. All but the first `varying` become constants.
void check_case(const fs::path& folder, onnx::Graph graph, std::size_t varying) {
  std::vector<onnx::Signal> inputs;
  const std::vector<onnx::Port> ports = true_inputs(graph);
  for (std::size_t k = 0; k < ports.size(); ++k) {
    if (ports[k].type == 0) throw Error("its input is not a tensor");
    const onnx::Signal given = tensor_of(folder, "input", k);
    if (k < varying && given) {
      inputs.push_back(given);
    } else {
      graph.constants.push_back({ports[k].name, given});
    }
  }
  const auto origins = map_entries(inputs, [](const onnx::Signal& input) {
    return onnx::Signal(input.origins(), input.kind());
  });
  for (std::size_t k = 0; k < graph.outputs.size(); ++k) {
    const onnx::Schedule schedule = rehearse(graph, graph.outputs[k], {graph.opset}, origins);
    const onnx::Signal output = schedule.run(inputs);
    const onnx::Signal expected = tensor_of(folder, "output", k);
    BOOST_TEST(output.sizes() == expected.sizes());
    BOOST_TEST(schedule.signals[schedule.output].sizes() == expected.sizes());
    // Casts to 16 bits round, where exact arithmetic does not, and the windows take 2π as 6.2831.
    const std::string name = folder.filename();
    const bool is_rounded =
        name.find("FLOAT16") != std::string::npos || name.find("window") != std::string::npos;
    BOOST_TEST(are_close(output.reals().entries(), expected.fractions(),
                         Rational(1, is_rounded ? 1000 : 20'000)));
  }
}

/// Words of the reason for which a case is refused; null if it is not.
const std::string* refusal_for(const std::string& name) {
  static const std::map<std::string, std::string> refusals{
      {"STRING", "text"},
      {"identity_opt", "not a tensor"},
      {"identity_sequence", "not a tensor"},
      // These take or give a NaN.
      {"BFLOAT16", "NaN"},
      {"isnan", "NaN"},
      {"operator_pow", "only whole powers"},
      {"operator_sqrt", "no square root"},
      {"maxpool_with_argmax", "not supported"},
      {"scatternd_", "reduction"},
      {"tf_crop_and_resize", "not supported"},
      {"downsample_scales_linear_align_corners", "whole length"},
      {"downsample_scales_cubic_align_corners", "whole length"},
      {"training_dropout", "at random"},
      // Debian 13's package has these too.
      {"equal_string", "text"},
      {"FLOAT8", ""},  // for its NaN or for its kind
      {"INT4", "not supported"},
      {"log_sum_empty_set", "logarithm"},
      {"log_sum_exp_empty_set", "logarithm"},
      {"max_empty_set", "at least one number"},
      {"min_empty_set", "at least one number"},
      {"antialias", "not supported"},
      {"half_pixel_symmetric", "not supported"},
      {"nearest_not_", "not supported"}};

  if (name.find("dropout_zero_ratio") != std::string::npos) return nullptr;
  for (const auto& [part, reason] : refusals) {
    if (name.find(part) != std::string::npos) return &reason;
  }
  return nullptr;
}

bool is_left_out(const std::string& name) {
  // ONNX 1.17 counts what hangs over the padding as padding. PyTorch and ONNX Runtime do not.
  return name.ends_with("count_include_pad_is_1_ceil_mode_is_True") ||
         name.ends_with("tree_ensemble_set_membership");  // its model holds a NaN
}

/// Whether a shape, or the branch that is taken, depends on the value of the case's first input.
bool needs_values(const onnx::Node& node) {
  return node.operation == "If" || node.operation == "Range" ||
         (node.operation == "ConstantOfShape" && node.number == 1);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(onnx_cases)

BOOST_AUTO_TEST_CASE(each_operator_gives_the_expected_outputs_or_is_refused_with_the_reason) {
  std::set<std::string> untried;
  for (const auto& [name, row] : onnx::operators()) untried.insert(name);
  int passed = 0;
  int refused = 0;
  for (const char* family : {"node", "pytorch-converted", "pytorch-operator", "simple"}) {
    for (const fs::path& folder : fs::directory_iterator(fs::path(all_cases) / family)) {
      const std::string name = folder.filename();
      if (is_left_out(name)) continue;
      BOOST_TEST_INFO_SCOPE(name);
      const onnx::Graph graph = onnx::read_graph(read_file(folder / "model.onnx"), folder);
      if (fails_saying([&] { check_supported(needed_nodes(graph, graph.outputs)); },
                       "the operator"))
        continue;
      const auto run = [&] {
        check_supported(needed_nodes(graph, graph.outputs));
        check_case(folder, graph, std::ranges::any_of(graph.nodes, needs_values) ? 0 : 1);
      };
      if (const std::string* reason = refusal_for(name)) {
        BOOST_TEST(fails_saying(run, *reason));
        ++refused;
        continue;
      }
      try {
        run();
      } catch (const std::exception& error) {
        BOOST_ERROR(error.what());
      }
      for (const onnx::Node& node : graph.nodes) untried.erase(node.operation);
      ++passed;
    }
  }
  BOOST_TEST_MESSAGE(passed << " cases passed, and " << refused << " were refused");
  BOOST_TEST(passed >= 760);
  // These have no case here, or just one with a NaN. The exports, or the models that are written
  // here, have them.
  std::erase_if(untried, [](const std::string& name) { return name.starts_with("ai.onnx.ml."); });
  const std::set<std::string> newer{
      "Attention", "Gelu", "GroupNormalization", "IsNaN", "Mish", "RMSNormalization", "Swish"};
  for (const std::string& name : untried) BOOST_TEST(newer.contains(name), name);
}

BOOST_AUTO_TEST_CASE(the_manual_names_every_operator) {
  const std::string manual = read_file("docs/models.md");
  for (const auto& [name, row] : onnx::operators()) {
    const std::string word = " " + name.substr(name.rfind('.') + 1);
    BOOST_TEST((manual.find(word + ",") != std::string::npos ||
                manual.find(word + " |") != std::string::npos),
               name);
  }
}

BOOST_AUTO_TEST_SUITE_END()
