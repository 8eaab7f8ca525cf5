-- Draws anything, and changes whatever a scene may. The bytes come with the look.
local Caller = require("caller")
local canvas_calls = require("canvas_calls")

-- stylua: ignore
local calls = {
  { "Scene", "animate" },
  { "Scene", "play", { "lock", 2 }, { "a/b.wav" } },
  { "Scene", "snap", { 1.5 } },
  { "SceneBoard", "fit", { { x = 0, y = 0, w = 90, h = 90 }, 2 } },
  { "SceneBoard", "position", { 1, 2 } },
  { "own", "assign",
    function(c) return c:field(c:the("SceneBoard")) end,
    function(c) return c:field(c:the("SceneBoard").pose) end,
    function(c) return c:field(c:the("SceneBoard").anchors) end,
    function(c) return c:field(c:the("SceneBoard").anchors.well) end,
    function(c) return c:field(c:the("Scene")) end },
  table.unpack(canvas_calls),
}
calls.words = canvas_calls.words .. "x y w h unit box well right board ceiling stack_y pose anchors"

local caller = Caller.new(calls)
caller.modules.own = { assign = rawset }

return {
  kind = "scene",
  on_draw = function(scene, canvas)
    if not scene.bytes then return end
    caller:start(scene.bytes)
    caller:keep(scene, "Scene")
    caller:keep(scene.board, "SceneBoard")
    caller:keep(canvas, "Canvas")
    caller:run()
    for name in pairs(scene.reports and caller.accepted or {}) do
      print(name)
    end
  end,
}
