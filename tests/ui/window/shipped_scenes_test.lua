local Window = require("support.window")
local catalog = require("host.catalog")
local files = require("luamino.files")
local mods = require("support.mods")
local t = require("support.test")

--- The mode that each scene was made for. Any other is shown with Marathon.
local MODES = {
  eight_bit = "classic",
  lcd = "handheld",
  cabinet = "master",
  furnace = "death",
  meadow = "jellies",
  temple = "jewels",
  laboratory = "remedy",
  nightclub = "sweep",
}

--- The ids of the shipped scenes, and of the examples, which it installs.
local function all_scenes()
  local ids = {}
  for _, listing in ipairs(catalog.list()) do
    if listing.kind == "scene" then ids[#ids + 1] = listing.id:match("[^/]*$") end
  end
  for _, name in ipairs(assert(files.list(t.root .. "/examples"))) do
    local path = t.root .. "/examples/" .. name
    if name:find("%.lua$") and catalog.load(nil, path).kind == "scene" then
      t.write("home/mods/" .. name, t.read(path))
      ids[#ids + 1] = name:sub(1, -5)
    end
  end
  return ids
end

t.test("a mode of an era or a family names its scene", function()
  for scene, mode in pairs(MODES) do
    t.equal(catalog.load("mode", mode).scene, scene)
  end
end)

t.test("every shipped scene and every example is painted with no fault", function()
  local ids = all_scenes()
  local window = Window.open({}, { width = 640, height = 480 })
  window:ask("rawset(require('host.scene'), 'ALLOWANCE', math.huge) ~= nil")
  window:ask(
    "app.features:add('count', { presented = function() app.shown = app.shown + 1 end }),"
      .. "rawset(app, 'shown', 0) and nil"
  )
  for _, id in ipairs(ids) do
    local start = "app.settings:try('scene', %q), app:push('play', { mode = %q, seed = 1 }) and nil,"
      .. "rawset(app, 'shown', 0) and nil"
    window:ask(start:format(id, MODES[id] or "marathon"))
    window:await("app.shown >= 3")
    t.equal(window:ask("play.playfield.scene.script"):match("([^/]*)%.lua$"), id)
    t.equal(window:ask("#app.toasts.shown"), 0)
    window:ask("app:pop() and nil")
  end
end)

t.test("a gradient over the whole window keeps its colours", function()
  local scene = "components = { fill = { whole = true, draw = function(self, canvas) "
    .. 'canvas:rect(0, 0, self.box.w, self.box.h, "#808040", { bottom = "#8080c0" }) end } }'
  mods.write("home/mods/fade.lua", "scene", scene)
  Window.open({ "play", mods.write("faded.lua", "mode", 'scene = "fade"') })
  Window.await_pixel("the middle shade", 100, 360, function(red, green, blue)
    return math.abs(red - 128) + math.abs(green - 128) + math.abs(blue - 128) < 8
  end)
end)
