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
    function(c) return c:field(c:the("Scene")) end,
    function(c) return c:field(c:the("Component")) end },
  table.unpack(canvas_calls),
}
calls.words = canvas_calls.words
  .. "x y w h unit box well right board ceiling stack_y pose anchors"
  .. " corner hidden seconds anchor angle scale"

local caller = Caller.new(calls)
caller.modules.own = { assign = rawset }

local function start(scene, bytes)
  caller:start(bytes)
  caller:keep(scene, "Scene")
  caller:keep(scene.board, "SceneBoard")
end

local function step()
  caller:step()
end

local function in_component(self, canvas)
  caller:keep(self, "Component")
  if type(canvas) == "table" and canvas.rect then caller:keep(canvas, "Canvas") end
  caller:step()
end

local function anything()
  return caller:any()
end

local function corner(_, x, y)
  return x, y == 1 and caller:flag() and caller:any() or y
end

return {
  kind = "scene",
  components = {
    kept = { anchor = "well", start = in_component, depends = anything, draw = in_component },
    live = { whole = true, update = in_component, draw = in_component },
    effect = { on = "lock", seconds = 0.5, event = anything, draw = in_component },
  },
  -- These hooks read the bytes from their other end.
  on_start = function(scene)
    start(scene, (scene.bytes or ""):reverse())
  end,
  on_arrange = step,
  on_layout = function(board)
    board.corner = caller:byte() > 220 and corner or nil
    caller:step()
  end,
  on_event = step,
  on_draw = function(scene, canvas)
    if not scene.bytes then return end
    start(scene, scene.bytes)
    caller:keep(canvas, "Canvas")
    caller:run()
    for name in pairs(scene.reports and caller.accepted or {}) do
      print(name)
    end
    caller.at = 0
  end,
}
