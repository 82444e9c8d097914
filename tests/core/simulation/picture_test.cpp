#include <doctest/doctest.h>

#include <algorithm>
#include <functional>

#include "core/workspace.hpp"

namespace sumsq {
namespace {

TEST_CASE("a picture accounts for every replicate, and each sample can be drawn again") {
  using enum Simulating;
  Workspace workspace;
  workspace.read({{"x,g,y\n1,a,3\n2,b,5\n3,a,8\n4,b,8\n5,a,11"}});
  for (const char* formula : {"y ~ x", "y ~ x + g"}) {
    workspace.fit({formula});
    for (const Simulating method : {shuffle, bootstrap, residuals, population}) {
      for (const std::size_t count : {0, 1, 150}) {
        const SimulationRequest request{{method, 1}, count};
        const SimulationPicture picture = workspace.simulation_picture({request});
        const DotPlot& plot = picture.dots;
        CHECK(std::ranges::fold_left(plot.counts, plot.beyond, std::plus()) ==
              picture.simulation.statistic.count);
        CHECK(picture.simulation.exact == (method == shuffle && count >= 120));
        CHECK(workspace.sample({request, 0}).points.size() == 5);
        CHECK(std::ranges::count(workspace.sample_as_data({request, 0}).text, '\n') == 6);
      }
    }
  }
}

}  // namespace
}  // namespace sumsq
