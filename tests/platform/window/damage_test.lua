--- On the software renderer, a frame paints only what differs from the frame before.
local Window = require("support.window")
local system = require("luamino.system")
local t = require("support.test")

--- Each step changes one of many shapes, and draws them over the last picture and then afresh.
local STEPS = [[(function()
  local draw, font = require("luamino.draw"), require("ui.look.theme").font.bold
  local random = require("luamino.core").random(7, "damage")
  local surface, head = draw.surface(), "#version 330 core\n"
  local program = assert(draw.compile(
    head .. "void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 0) * 4.0 - vec4(1, 1, 0, -1); }",
    head .. "uniform float red; out vec4 pixel; void main() { pixel = vec4(red, 0, 1, 1); }"
  ))
  local grains = { draw.cell_art({ color = 0xffcc00ff }) }
  local kinds = {
    function(x, y, size, color) draw.rect(x, y, 2 * size, size, color | 255) end,
    function(x, y, size, color) draw.rect(x, y, size, 2 * size, color, 9) end,
    function(x, y, size, color) draw.text(font, "Wg", x, y, size / 2, color) end,
    function(x, y, size, color) draw.line(x, y, x + size, y + 30, color, 4) end,
    function(x, y, size, color) draw.polygon({ x, y, x + size, y + 9, x + 7, y + size }, color) end,
    function(x, y, size, color) draw.clip(x, y, size, 20) draw.rect(0, 0, 200, 200, color) draw.clip() end,
    -- These two keep their quads, and change only the texture.
    function(_, _, size, _, is_new)
      if is_new then surface:paint(program, 4, 4, { red = { size / 70 } }, 0) end
      surface:draw(130, 10, 60, 50, true)
    end,
    function(x)
      local row = { 0, 0, 0, 0 }
      row[x % 4 + 1] = 1
      draw.cells({ row }, 1, grains, 4, 196, 2, 0, 0, 0)
    end,
  }
  local shapes, wrong, changed, last = {}, {}, 0, nil
  local function change(at)
    local x, y = random:integer(-20, 190), random:integer(-20, 190)
    shapes[at] = { x, y, random:integer(8, 70), random:integer(0, 0xffffffff), true }
  end
  local function shot(background, count)
    draw.begin(200, 200, 1, background)
    for at = 1, count do
      kinds[at <= 18 and at % 6 + 1 or at - 12](table.unpack(shapes[at]))
      shapes[at][5] = false
    end
    return draw.capture(), draw.counts()
  end
  for at = 1, 20 do change(at) end
  for step = 1, 60 do
    change(step % 20 + 1)
    local patched = shot(0x203040ff, 20)
    shot(0xffffffff, 0)
    if patched ~= shot(0x203040ff, 20) then wrong[#wrong + 1] = step end
    changed, last = changed + (patched ~= last and 1 or 0), patched
  end
  return { wrong = wrong, changed = changed, calls = select(2, shot(0x203040ff, 20)) }
end)()]]

t.test("a frame that is drawn over the last has the pixels of one drawn afresh", function()
  local result = Window.open({}, { width = 640, height = 480 }):ask(STEPS)
  t.equal(result.wrong, {})
  assert(result.changed > 40, result.changed)
  t.equal(result.calls, 0, "draw calls for a frame that is as the last")
end)

--- Moves a box from one shown frame to the next, and then draws the same frame again.
local SWAPS = [[(function()
  local draw, window = require("luamino.draw"), require("luamino.window")
  local function paint(x)
    draw.begin(640, 480, 1, 0x203040ff)
    draw.rect(x, 100, 50, 50, 0xffcc00ff)
  end
  for _, x in ipairs({ 100, 100, 100, 300 }) do
    paint(x)
    window.present()
  end
  paint(300)
  local patched, calls = draw.capture(), draw.counts()
  draw.begin(640, 480, 1, 0xffffffff)
  draw.capture()
  paint(300)
  return { is_right = patched == draw.capture(), is_patched = calls == 0 }
end)()]]

t.test("a frame is drawn over the last only if the driver has kept that through a swap", function()
  local window = Window.open({}, { width = 640, height = 480 })
  t.equal(window:ask(SWAPS), { is_right = true, is_patched = true })
end)

t.test("a driver that swaps two buffers shows the right frames", function()
  local stand_in = system.executable:gsub("run%-lua$", "platform/window/libflipping.so")
  local environment = "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0 " .. t.preload(stand_in)
  local window = Window.open({}, { width = 640, height = 480, environment = environment })
  t.equal(window:ask(SWAPS), { is_right = true, is_patched = false })
end)
