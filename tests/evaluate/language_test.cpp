// Every expected value is worked by hand, or is a published figure.
#include <fmt/core.h>

#include <boost/test/unit_test.hpp>

#include "support/errors.hpp"
#include "support/statements.hpp"

using namespace hinge;

namespace {

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

std::string with_net(const std::string& text) {
  return "let net = network(dense([[1, 1], [-1, 2]], [-2, 1]), relu, dense([[2, 3]], [0]));" + text;
}

void check_values(Cases cases) {
  for (const auto& [text, expected] : cases) {
    BOOST_TEST_CONTEXT(text) BOOST_TEST(shown(with_net(text)) == expected);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(language)

BOOST_AUTO_TEST_CASE(arithmetic_is_exact_and_has_the_usual_precedence) {
  check_values({{"0.1 + 0.2", "3/10"},
                {"-2^2", "-4"},
                {"2^3^2", "512"},
                {"2^-1", "1/2"},
                {"8/2/2 - 1 - 1", "0"},
                {"3 × −2", "-6"},
                {"max(1, [5, 2]) + min(4, 3) + abs(-2)", "10"},
                {"mean([1, 2])", "3/2"},
                {"binomial(50, 10)", "10272278170"},
                {"factorial(5)", "120"},
                {"floor(-1/2) + ceil(pi)", "3"},
                {"grid(-1, 1, 3)", "[-1, 0, 1]"}});
}

BOOST_AUTO_TEST_CASE(a_rational_value_of_a_smooth_function_is_exact) {
  check_values({{"sigmoid(0) + tanh(0) + gelu(0) + silu(0)", "1/2"},
                {"sqrt(9/4)", "3/2"},
                {"(8/27)^(-2/3)", "9/4"},
                {"log2(1/8) + log10(1000)", "0"},
                {"sin(7*pi/6)", "-1/2"},
                {"cos(pi)", "-1"},
                {"ln(exp(3))", "3"},
                {"softmax([0, 0])", "[1/2, 1/2]"},
                {"leaky_relu(-2)", "-1/50"},
                {"leaky_relu(-2, slope: 0.1)", "-1/5"},
                {"step(0)", "0"}});
}

BOOST_AUTO_TEST_CASE(an_irrational_value_shows_only_right_digits) {
  check_values({{"pi", "3.14159265358…"},
                {"-sqrt(2)", "-1.41421356237…"},
                {"exp(-50)", "1.92874984796…e-22"}});
}

BOOST_AUTO_TEST_CASE(vectors_are_columns_on_the_right_and_rows_on_the_left) {
  check_values({{"[[1, 2], [3, 4]] * [1, 1]", "[3, 7]"},
                {"[1, 1] * [[1, 2], [3, 4]]", "[4, 6]"},
                {"[[1, 1], [0, 1]]^5", "[[1, 5], [0, 1]]"},
                {"sum([1, 2, 3]^2)", "14"},
                {"[[1, 2], [3, 4]][2][1]", "3"},
                {"dot([1, 2], [3, 4])", "11"},
                {"norm([3, 4])", "5"},
                {"det([[1, 2], [3, 4]])", "-2"},
                {"rank([[1], [2]] * [[3, 4]])", "1"},
                {"map(x -> x^2, [1, 2])", "[1, 4]"}});
}

BOOST_AUTO_TEST_CASE(a_function_keeps_the_values_that_it_was_defined_with) {
  check_values({{"let a = 1; let f(x) = x + a; let a = 5; f(a)", "6"},
                {"let add(a) = x -> x + a; add(2)(3)", "5"},
                {"repeat(x -> 2*x, 10)(1)", "1024"}});
}

BOOST_AUTO_TEST_CASE(a_network_shows_its_insides) {
  check_values(
      {{"net(2, 1)", "5"},
       {"net([3, 1])", "4"},
       {"sums(net, 0, 0)", "[-2, 1]"},
       {"activations(net, 0, 0)", "[0, 1]"},
       {"active(net, 0, 0)", "[2]"},
       {"sums(net, 0, 0, layer: 2)", "[3]"},
       {"bias_vector(net, 1)", "[-2, 1]"},
       {"[parameters(net), weights(net), biases(net)]", "[9, 6, 3]"},
       {"collapse(network(dense([[2]], [1]), dense([[3]], [4])))", "network(dense([[6]], [7]))"}});
}

BOOST_AUTO_TEST_CASE(shapes_are_counted_without_weights) {
  check_values({{"parameters(mlp(784, 200, 200, 10))", "199210"},
                {"parameters(mlp(1, 8, 1, output_bias: false))", "24"},
                {"parameters(linear(3, 4, 2, 1))", "29"},
                {"parameters(collapse(linear(3, 4, 2, 1)))", "4"},
                {"parameters(mlp(1, repeat(1, 100), 1))", "202"},
                {"weights(mlp(1e9, 1e9))", "1000000000000000000"},
                {"shape(network(input(3, 32, 32), conv(6, 5), relu, pool(2)))", "[6, 14, 14]"},
                {"parameters(network(input(3, 32, 32), flatten, dense(100)))", "307300"}});
}

BOOST_AUTO_TEST_CASE(vgg16_has_its_published_count) {
  BOOST_TEST(shown(R"(
    let block(filters, n) = network(repeat(network(conv(filters, 3, padding: 1), relu), n), pool(2))
    parameters(network(input(3, 224, 224), block(64, 2), block(128, 2), block(256, 3), block(512, 3),
                       block(512, 3), flatten, dense(4096), relu, dense(4096), relu, dense(1000)))
  )") == "138357544");
}

BOOST_AUTO_TEST_CASE(pieces_are_found_on_the_line_and_in_a_range) {
  check_values({{"kinks(x -> relu(x) - relu(-x))", "0"},
                {"slopes(x -> relu(1 - relu(x)))", "[0, -1, 0]"},
                {"kink_points(x -> relu(1 - relu(x)))", "[0, 1]"},
                {"kinks(repeat(x -> 2*relu(x) - 4*relu(x - 1/2), 3), [0, 1])", "7"},
                {"count(regions(relu, [1, 1]))", "1"},
                {"minimum(x -> abs(x - 2) + 1)", "1"},
                {"maximum(x -> net(x, 1), [-1, 1])", "12"}});
}

BOOST_AUTO_TEST_CASE(regions_print_as_a_table) {
  const std::string line = shown("regions(x -> relu(1 - relu(x)))");
  for (const char* part : {"x <= 0", "0 <= x <= 1", "-x + 1", "x >= 1"}) {
    BOOST_TEST(line.find(part) != std::string::npos, part);
  }
  // With both neurons on, 2(x1 + x2 - 2) + 3(-x1 + 2 x2 + 1).
  BOOST_TEST(shown(with_net("regions(net, [-4, 4], [-4, 4])")).find("-x1 + 8*x2 - 1") !=
             std::string::npos);
  check_values({{"count(regions((x, y) -> relu(relu(x + y)) + x, [-1, 1], [-1, 1]))", "2"}});
}

BOOST_AUTO_TEST_CASE(a_network_of_one_input_lists_its_regions_in_a_range_from_the_left) {
  // 2 relu(x - 1) + 3 relu(-x)
  const std::string valley = "network(dense([[1], [-1]], [-1, 0]), relu, dense([[2, 3]]))";
  const std::string table = shown("regions(" + valley + ", [-2, 5])");
  std::size_t at = 0;
  for (const char* part :
       {"-2 <= x <= 0", "-3*x", "[2]", "0 <= x <= 1", "[]", "1 <= x <= 5", "2*x - 2", "[1]"}) {
    at = table.find(part, at);
    BOOST_TEST(at != std::string::npos, part);
  }
  BOOST_TEST(shown("maximum(" + valley + ", [-2, 5])") == "8");
}

// Away from a corner there is no kink to test for, however long the formula is.
BOOST_AUTO_TEST_CASE(a_slope_clear_of_every_corner_is_that_of_the_smooth_formula) {
  const std::string smooth = "sigmoid(x)^40*(1 + tanh(x) + sin(x) + cos(3*x) + ln(x + 1))^14";
  for (const std::string point : {"1", "pi"}) {
    const auto slope_of = [&](const std::string& formula) {
      return shown(fmt::format("derivative(x -> {}, {})", formula, point));
    };
    BOOST_TEST(slope_of("step(x)*" + smooth) == slope_of(smooth));
    BOOST_TEST(slope_of("step(sigmoid(x) - 0.6)*relu(" + smooth + ")") == slope_of(smooth));
  }
}

// The test for a kink subtracts a slope from itself, and no bounds show the difference to be 0.
BOOST_AUTO_TEST_CASE(a_zero_in_disguise_leaves_the_digits_to_be_found) {
  check_values({{"gradient(x -> step(x)*sigmoid(x), 1)", "[0.196611933241…]"},  // e/(1 + e)²
                {"derivative(elu, -1)", "0.367879441171…"},                     // 1/e
                {"derivative(x -> abs(x)*exp(x), 1)", "5.43656365691…"},        // 2e
                {"derivative(x -> relu(x)^2 + exp(x + 1), 0)", "2.71828182845…"},
                {"derivative(x -> relu(x)^2, pi)", "6.28318530717…"},
                {"hessian(x -> relu(x)*exp(x), 1)", "[[8.15484548537…]]"},  // 3e
                {"step(ln(6) - ln(2) - ln(3)) + pi", "3.14159265358…"},
                {"sqrt(ln(6) - ln(2) - ln(3)) + pi", "3.14159265358…"},
                {"step(ln(6) - ln(2) - ln(3) + 1e-60) + pi", "4.14159265358…"}});
}

BOOST_AUTO_TEST_CASE(learning_is_exact) {
  check_values({{"gradient((x, y) -> x*y + y^2, 2, 3)", "[3, 8]"},
                {"derivative(sigmoid, 0)", "1/4"},
                {"derivative(x -> relu(x)^2, 0)", "0"},
                {"derivative(x -> relu(x) - relu(-x), 0)", "1"},
                {"gradient(net, [2, 1], target: 6)", "[-8, -4, -4, -12, -6, -6, -2, -2, -2]"},
                {"descend(net, [2, 1], target: 6, rate: 0.01)(2, 1)", "829/125"},
                {"descend(w -> (w - 3)^2, 0, rate: 1/4, steps: 2)", "9/4"},
                {"descend(relu, 0, rate: 1)", "0"},
                {"mse([1, 2], [2, 4])", "5/2"},
                {"cross_entropy([1/2, 1/2], 1)", "0.693147180559…"},
                {"slopes(best_line([0, 1, 2], [0, 0, 3]))", "[3/2]"}});
}

BOOST_AUTO_TEST_CASE(bad_input_says_what_is_wrong) {
  for (const auto& [text, words] :
       Cases{{"rellu(2)", "did you mean relu?"},
             {"let f(x) = y", "unknown name y"},
             {"e^2", "exp(1)"},
             {"1/(2 - 2)", "division by zero"},
             {"ln(0)", "positive"},
             {"9^9^9", "1,000,000 digits"},
             {"factorial(1e9)", "1,000,000 digits"},
             {"repeat(1, 1e12)", "10,000,000 entries"},
             {"[[1, 2], [3, 4]] * [1, 2, 3]", "2×2 matrix by a vector of length 3"},
             {"[1, 2] + [1, 2, 3]", "length 2 and a vector of length 3"},
             {"[1, 2][0]", "from 1 to 2"},
             {"net(1)", "length 2, not 1"},
             {"relu(1, 2)", "takes 1 argument, not 2"},
             {"conv(1, 3, strides: 2)", "only stride"},
             {"mlp(1, 2)(3)", "without weights"},
             {"derivative(relu, 0)", "no derivative at 0"},
             {"maximum(relu)", "no maximum"},
             {"let w(f) = f(f); w(w)", "200 nested calls"},
             {"pi ~ 22/7", "decimal"}}) {
    BOOST_TEST_CONTEXT(text)
    BOOST_TEST(fails_saying([&text = text] { shown(with_net(text)); }, words));
  }
}

BOOST_AUTO_TEST_SUITE_END()
