// Says so if the browser is too old. This is the one script that must run in any browser at all.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers cannot parse arrows.
if (!"".toWellFormed) {
  // biome-ignore lint/correctness/noInnerDeclarations: nor, in some cases, const.
  var sumsqTooOld = function () {
    var floor = "Chrome 111, Edge 111, Firefox 119, Safari 16.4";
    var message =
      {
        ru: "Этот браузер слишком стар для sumsq. Нужна одна из этих версий или новее: ",
        zh: "此浏览器太旧，无法运行 sumsq。最低需要：",
      }[navigator.language.slice(0, 2)] ||
      "This browser is too old for sumsq. It needs one of these, or later: ";
    var places = document.querySelectorAll("sumsq-calculator, body[data-sumsq]");
    Array.prototype.forEach.call(places, function (place) {
      place.textContent = message.concat(floor);
    });
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", sumsqTooOld);
  else sumsqTooOld();
}
