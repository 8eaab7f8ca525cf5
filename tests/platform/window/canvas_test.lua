--- What a script's canvas puts on the screen.
local Window = require("support.window")
local png = require("support.png")
local t = require("support.test")

local BLACK, WHITE = { 0, 0, 0 }, { 255, 255, 255 }
local RED, GREEN, BLUE = { 255, 0, 0 }, { 0, 255, 0 }, { 0, 0, 255 }

--- Shows a mod's screen on black, with a pixel to a unit.
local function show(before, body)
  local source = "%s return { kind = 'screen', replaces = 'menu', on_draw = function(screen, c) "
    .. "c:rect(0, 0, 2000, 2000, '#000') %s end }"
  t.write("home/mods/own/own.lua", source:format(before, body))
  t.write("home/settings.txt", "screens = own")
  return Window.open()
end

--- Each is a name, x, y and a colour.
local function expect(pixels)
  for _, pixel in ipairs(pixels) do
    local what, x, y, wanted = table.unpack(pixel)
    Window.await_pixel(what, x, y, function(...)
      for i, value in ipairs({ ... }) do
        if math.abs(value - wanted[i]) > 4 then return false end
      end
      return true
    end)
  end
end

--- A row of tiles of 2 pixels, where `color_of(n)` is the colour of the nth from 0.
local function tiles(count, color_of)
  return png.new({ width = 2 * count, height = 2, depth = 8, type = 2 }, function(x)
    return color_of(x // 2)
  end)
end

t.test("shapes, transforms, clips, blends, parts of images and particles", function()
  t.write(
    "home/mods/own/tiles.png",
    tiles(3, function(n)
      return ({ RED, GREEN, BLUE })[n + 1]
    end)
  )
  show(
    "local tiles = asset('tiles.png')",
    [[c:rect(0, 0, 200, 100, "#f00", { right = "#00f" })
    c:rect(220, 0, 200, 100, "#f00", { bottom = "#0f0", radius = 20 })
    c:circle(500, 50, 40, "#fff", { outline = 10 })
    c:circle(620, 50, 10, "#fff", { glow = 40 })
    c:polygon({ 700, 0, 800, 0, 800, 100, 750, 20, 700, 100 }, c:fade("#fff", 0.5))
    c:push() c:move(100, 200) c:scale(2) c:rotate(math.pi / 2) c:rect(10, -5, 20, 10, "#0f0") c:pop()
    c:push() c:clip(200, 150, 50, 100) c:clip(0, 0, 999, 220) c:move(200, 200) c:rotate(0.3)
    c:rect(-90, -40, 180, 80, "#00f") c:pop()
    c:rect(400, 150, 100, 100, "#800000") c:push() c:blend("add") c:rect(400, 150, 50, 50, "#4040ff")
    c:blend("multiply") c:rect(450, 200, 50, 50, "#80ffff") c:pop()
    c:push() c:opacity(0.5) c:opacity(0.5) c:rect(520, 120, 150, 150, "#fff") c:pop()
    c:image(tiles, 700, 150, 50, 50, nil, { 2, 0, 2, 2 })
    c:particles({ count = 1, life = 10, size = 20, gravity = 200, color = "#f00", end_color = "#f00" },
      900, 100, 1)]]
  )
  expect({
    { "a gradient's left", 0, 50, RED },
    { "its middle", 100, 50, { 127, 0, 128 } },
    { "a round gradient's bottom", 320, 99, GREEN },
    { "its corner", 221, 1, BLACK },
    { "a ring", 535, 50, WHITE },
    { "its hole", 525, 50, BLACK },
    { "half way through a glow", 649, 50, { 67, 67, 67 } },
    { "a polygon's prong", 705, 70, { 127, 127, 127 } },
    { "its notch", 750, 50, BLACK },
    { "a quarter turn clockwise", 100, 255, GREEN },
    { "short of it", 100, 215, BLACK },
    { "within both clips", 201, 218, BLUE },
    { "left of the first", 198, 200, BLACK },
    { "below the second", 210, 222, BLACK },
    { "adding", 410, 160, { 192, 64, 255 } },
    { "multiplying", 480, 230, { 64, 0, 0 } },
    { "two opacities", 600, 200, { 63, 63, 63 } },
    { "a part of an image", 701, 151, GREEN },
    { "its far corner", 749, 199, GREEN },
    { "a particle that has fallen for a second", 900, 200, RED },
  })
  for x = 704, 796, 2 do
    expect({ { "no seam in the polygon", x, 12, { 127, 127, 127 } } })
  end
end)

t.test("a shader paints by its place, time and uniforms", function()
  local window = show(
    [=[local a = luamino.shader([[uniform vec3 tint; uniform float more;
      vec3 paint(vec2 at) {
        float sum = more;
        for (int i = 0; i < 4; i++) { i = 0; sum += time; }
        return tint * step(at.y, 0.5) + vec3(0.0, sum * step(0.5, at.x), 0.0); }]])
      local b = luamino.shader("vec4 paint(vec2 at) { return vec4(size / 100.0, 1.0, 0.5); }")]=],
    [[c:shader(a, 0, 0, 200, 200, { time = 0.125, resolution = 0.1, uniforms = { tint = "#f00" } })
    c:shader(a, 200, 0, 200, 200, { time = 0, uniforms = { more = 1 } })
    c:rect(400, 0, 100, 100, "#f00") c:shader(b, 400, 0, 50, 100)]]
  )
  expect({
    { "the top left", 10, 10, RED },
    { "the bottom right", 190, 190, { 0, 128, 0 } },
    { "the same shader with other uniforms", 390, 10, GREEN },
    { "a translucent one", 410, 10, { 191, 128, 128 } },
  })
  t.equal(window:ask("require('ui.look.paint').is_moving"), false)
end)

t.test("the driver's complaint about a shader names the script's line", function()
  local window = show(
    "\nlocal s = luamino.shader([[\nvec3 paint(vec2 at) {\n/* a\n*/ return nothing;\n}]])",
    "c:shader(s, 0, 0, 9, 9)"
  )
  t.contains(window:await("(app.toasts.shown[1] or {}).text"), "own.lua:5: shader: ", "nothing")
end)

t.test("a group that is kept looks as if it were drawn anew, wherever it is moved", function()
  local same = Window.open({}, { width = 640, height = 480 }):ask([[(function()
    local draw, Painter = require("luamino.draw"), require("ui.canvas")
    local items = {
      { type = "text", text = "A group", x = 0, y = 20, height = 20, color = "red" },
      { type = "clip", x = 0, y = 0, width = 50, height = 60 },
      { type = "rect", x = 0.5, y = 30, width = 90, height = 90, color = "blue", radius = 9 },
    }
    local kept, same, last = Painter.new({ name = "kept" }), true, nil
    local function shot(painter, x, angle, sent)
      draw.begin(200, 200, 1, 0x000000ff)
      painter:paint({ { type = "move", x = x, y = 7 }, { type = "rotate", amount = angle },
        { type = "group", name = "a", items = sent } }, {})
      return draw.capture()
    end
    for step, place in ipairs({ { -60, 0 }, { 10, 0 }, { 33.3, 0 }, { 170, 0 }, { 20, 0.2 }, { 41, 0 } }) do
      local png = shot(kept, place[1], place[2], step == 1 and items or nil)
      same = same and png ~= last and png == shot(Painter.new({ name = "new" }), place[1], place[2], items)
      last = png
    end
    return same
  end)()]])
  t.equal(same, true)
end)

t.test("cells' art shows on the board, and on_draw has a layer under the stack", function()
  t.write(
    "art/tiles.png",
    tiles(32, function(n)
      return { n % 16 * 16, n // 16 * 255, 255 }
    end)
  )
  t.write(
    "art/main.lua",
    [[local joined = luamino.cell({ image = asset("tiles.png"), part = { 0, 0, 2, 2 }, joins = "same" })
    local moving = luamino.cell({ image = asset("tiles.png"), part = { 30, 0, 2, 2 }, frames = 2 })
    local flat = luamino.cell({ color = "#0f0", shape = "flat" })
    local ball = luamino.cell({ color = "#0f0", shape = "ball" })
    return { kind = "mode", extends = "zen", on_start = function(game)
      for _, at in ipairs({ { 0, 0 }, { 1, 0 }, { 0, 1 } }) do game.board:set(at[1], at[2], joined) end
      game.board:set(3, 0, moving) game.board:set(8, 1, flat) game.board:set(9, 0, ball)
    end, on_draw = function(_, c)
      c:layer("under") c:rect(8, 0, 2, 2, "#f00") c:layer("over") c:rect(8, 1, 0.3, 1, "#00f")
    end }]]
  )
  local window = Window.open({ "play", t.folder .. "/art" })
  window:await("play and play.time > 0")
  local well = window:await("play.playfield.layout.well")
  local function cell(what, x, y, color)
    Window.await_cell(what, well, x, y, color)
  end
  cell("joined up and right", 0, 0, { 48, 0, 255 })
  cell("joined left", 1, 0, { 128, 0, 255 })
  cell("joined down", 0, 1, { 64, 0, 255 })
  cell("the first frame", 3, 0, { 240, 0, 255 })
  cell("the second frame", 3, 0, { 0, 255, 255 })
  cell("a flat cell", 8, 1, GREEN)
  cell("over it", 7.6, 1, BLUE)
  cell("under an empty cell", 9, 1, RED)
  cell("under a ball's corner", 9.45, -0.45, RED)
  cell("the ball", 9, 0, GREEN)
end)
