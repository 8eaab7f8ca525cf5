--- What the default scene promises, however fast the play.
local Driver = require("support.ui")
local core = require("luamino.core")
local draw_list = require("support.draw_list")
local mods = require("support.mods")
local t = require("support.test")

--- Actions that no bot presses.
local ACTIONS = 'actions = { event = { keys = { "g" } }, resign = { keys = { "j" } } }, '
--- The action brings a random event, and the music is far too fast.
local FRANTIC = ACTIONS
  .. [[gravity = 0, tempo = 400, on_press = function(game, action)
  if action ~= "event" then return end
  local random = game:random("events")
  while game.board:height() > 12 do game.board:remove_row(0) end
  if random:integer(1, 3) == 1 then game:add_garbage(random:integer(3, 5)) end
  local spin = random:integer(1, 2) == 1 and "full" or "none"
  game:award({ lines = 4, rows = { 9, 10, 11, 12 }, spin = spin, perfect = random:integer(1, 2) == 1 })
end]]
local KEYS = { "g", "g", "g", "left", "right", "x", "space g" }

local function start(settings, setup)
  t.write("home/settings.txt", settings or "")
  setup = setup or {}
  setup.mode = setup.mode or mods.write("frantic.lua", "mode", FRANTIC)
  local ui, play = Driver.play(setup)
  local shapes = draw_list.watch(play)
  ui.app.settings:set("previews", 4)
  return ui:frame(), play, shapes
end

--- Plays for so many frames, with a key in about one of `apart`, and looks at each.
local function frantic(ui, play, frames, apart, look)
  local random = core.random(apart, "keys")
  for frame = 1, frames do
    for key in
      (random:integer(1, apart) == 1 and KEYS[random:integer(1, #KEYS)] or ""):gmatch("%S+")
    do
      ui:down(key, 1):up(key, 2)
    end
    ui:frame()
    look(frame)
  end
  t.equal({ play.state, ui.app.warnings }, { "running", 0 })
  assert(play.view.lines >= 12)
end

local function is_inside(shape, box)
  return shape.x > box.x and shape.x < box.x + box.w and shape.y > box.y and shape.y < box.y + box.h
end

--- The place in the list of the stack that is nearest to the player's well.
local function find_stack(shapes, well)
  for index, shape in ipairs(shapes) do
    local is_near = math.abs(shape.x - well.x) < well.cell
      and math.abs(shape.y - well.y) < well.cell
    if shape.type == "board" and not shape.item.grid and is_near then return index, shape end
  end
  error("the stack is not in its well")
end

for name, is_match in pairs({ alone = false, versus = true }) do
  t.test("nothing hides the stack, or shows an input late: " .. name, function()
    local rules = "base_attack = function() return 3 end, garbage = { delay = 600 }"
    local setup = is_match and { match = mods.write("duel.lua", "match", rules), seat = 2 } or nil
    local ui, play, shapes = start("", setup)
    local rest = play.playfield.layout.well
    frantic(ui, play, 120, 3, function()
      local index, stack = find_stack(shapes(), rest)
      local well, clear = { x = stack.x + 2, y = stack.y, w = rest.w - 4, h = rest.h }, {}
      t.equal({ stack.opacity, stack.item.piece.cells }, { 1, play.view.piece.cells })
      for _, shape in ipairs({ table.unpack(shapes(), index + 1) }) do
        assert(shape.type == "rect" or not is_inside(shape, well), shape.type .. " over the stack")
        draw_list.each_point(shape, 20, function(_, key, x, y)
          if not is_inside({ x = x, y = y }, well) then return end
          clear[key] = (clear[key] or 1) * (1 - select(2, draw_list.paint_at(shape, x, y)))
          assert(clear[key] > 0.3, "the stack is covered")
        end)
      end
    end)
  end)
end

--- As in WCAG: a flash is a rise and a fall of a tenth in relative luminance, and too many matter if
--- they cover a quarter of 341 by 256 pixels. All of the window is counted here.
for theme, apart in pairs({ default = 2, paper = 5, contrast = 8 }) do
  t.test("nothing flashes more than three times a second: " .. theme, function()
    local ui, play, shapes = start("theme = " .. theme)
    local PITCH, points, changes = 40, {}, 0
    local background = (require("ui.look.theme").color.background >> 16 & 255) / 255
    frantic(ui, play, 180, apart, function(frame)
      local light, flashing = {}, 0
      local function paint(shape, key, x, y)
        local lightness, opacity = draw_list.paint_at(shape, x, y)
        light[key] = (light[key] or background) * (1 - opacity) + lightness * opacity
      end
      for _, shape in ipairs(shapes()) do
        draw_list.each_point(shape, PITCH, paint)
      end
      for key in pairs(light) do
        points[key] = points[key]
          or { way = 0, peak = (frame > 1 and background or light[key]) ^ 2.2 }
      end
      for key, point in pairs(points) do
        local luminance = (light[key] or background) ^ 2.2
        local change = luminance - point.peak
        if change * point.way > 0 then
          point.peak = luminance
        elseif math.abs(change) >= 0.1 then
          point.peak, point.way, point[#point + 1], changes = luminance, change, frame, changes + 1
        end
        if #point > 6 and frame - point[#point - 6] < 60 then flashing = flashing + PITCH ^ 2 end
      end
      assert(flashing < 341 * 256 / 4, ("%d pixels flash at frame %d"):format(flashing, frame))
    end)
    assert(changes > 100, "the test sees the light change")
  end)
end

t.test(
  "with effects at 0, it draws the boxes that the plain scene does, and no particle",
  function()
    local drawn = {}
    for _, scene in ipairs({ "plain", "default" }) do
      local ui, play, shapes = start("effects = 0%\nscene = " .. scene)
      drawn[scene] = {}
      frantic(ui, play, 40, 3, function()
        for _, shape in ipairs(shapes()) do
          assert(shape.type ~= "particles")
          if shape.type ~= "text" and not shape.item.right then
            table.insert(drawn[scene], ("%s %f %f"):format(shape.type, shape.x, shape.y))
          end
        end
      end)
    end
    t.equal(drawn.default, drawn.plain)
  end
)

t.test("each step down in detail paints less, and a calm theme has no scenery", function()
  local function area(settings, detail)
    local ui, play, shapes = start(settings)
    local sum = 0
    ui.app.features.named.detail.detail.level = detail
    frantic(ui, play, 30, 3, function()
      for _, shape in ipairs(shapes()) do
        sum = sum
          + (
            shape.w and shape.w * shape.h
            or shape.item.burst and 100 * shape.item.burst.count
            or 0
          )
      end
    end)
    return sum
  end
  local areas = {}
  for step = 0, 4 do
    areas[step] = area("", step / 4)
    assert(step == 0 or areas[step] > areas[step - 1])
  end
  assert(area("theme = contrast", 1) < areas[2])
end)

t.test("a scene's own backdrop takes the place of the scenery", function()
  mods.write(
    "home/mods/mine.lua",
    "scene",
    'extends = "default", components = { backdrop = { color = "red" } }'
  )
  local _, play, shapes = start("scene = mine")
  t.equal(shapes()[1].w, 1280)
  t.equal(shapes()[2].x, play.playfield.layout.well.x)
end)

t.test("cleared rows shatter in their own colours", function()
  local ui, _, shapes =
    start("", { mode = "zen", board = { "S.........", "ZZZ....JJJ" }, queue = { "I" } })
  ui:keys("space")
  local colors = {}
  for _, shape in ipairs(shapes()) do
    local burst = shape.item.burst
    colors[#colors + 1] = burst and burst.shape == "block" and burst.color or nil
  end
  t.equal(colors, { "red", "cyan", "blue" })
end)

t.test("an attack flies to its target, ripens there, and the round ends with figures", function()
  local mode =
    mods.write("m.lua", "mode", ACTIONS .. [[gravity = 0, on_press = function(game, action)
    if action == "event" then game:award({ lines = 1, attack = 17 }) end
    if action == "resign" then game:finish("lost") end
  end]])
  local match = mods.write("slow.lua", "match", "garbage = { delay = 60 }")
  local ui, play, shapes = start("", { mode = mode, match = match, seat = 2 })
  local well = play.playfield.layout.well
  assert(ui:find("You").y < well.y)
  local function look()
    local flying, fill
    for _, shape in ipairs(shapes()) do
      if shape.item.text == "17" then flying = math.max(flying or 0, shape.x) end
      if shape.item.color == "danger" and shape.w and shape.w < 20 then
        fill = shape.h / well.cell
      end
    end
    return flying, fill
  end
  ui:keys("g")
  assert(look() > well.x)
  ui:wait(0.4)
  local x, fill = look()
  assert(x < well.x and math.abs(fill - 17 * 0.4) < 0.6, fill)
  t.contains(ui:keys("j"):wait(0.2):text(), "ATTACK 0 LINES 0", "ATTACK 17 LINES 1")
  repeat
    ui:wait(0.1)
  until play.view.match.round == 2
  t.contains(ui:text(), "ATTACK 17")
  assert(not ui:wait(2):find("ATTACK"))
end)

t.test("on a phone held upright the well takes most of the width, and nothing overlaps", function()
  local ui, play = start("", { mode = "marathon" })
  ui:resize(390, 844):frame()
  local anchors = play.playfield.layout.anchors
  local well, box, bottom = anchors.well, anchors.board, anchors.board.y
  assert(well.w > 0.7 * box.w, well.w / box.w)
  for _, name in ipairs({ "title", "hold", "queue", "callouts", "fields", "rates" }) do
    local part = anchors[name]
    assert(part.x >= well.x + well.w and part.x + part.w <= box.x + box.w + 0.01, name)
    assert(part.y >= bottom - 0.01, name)
    bottom = part.y + part.h
  end
  assert(bottom <= box.y + box.h + 0.01)
end)

t.test("the cells of a cascade pass between the rows", function()
  local rules = [[pieces = { { name = "bar", shape = "##" } }, board = { width = 4 },
    matching = { row_time = 6, find = function() return {} end }]]
  local board = { ".#..", ".#..", ".#..", ".#.." }
  local ui, play, shapes =
    start("", { mode = mods.write("split.lua", "mode", rules), board = board })
  local heights, count = {}, 0
  ui:keys("space")
  for _ = 1, 24 do
    ui:frame()
    for _, shape in ipairs(shapes()) do
      local y = shape.type == "cell" and shape.item.y
      if y and not heights[y] then
        heights[y], count = true, count + 1
      end
    end
  end
  assert(count > 12, count)
  t.equal({ play.state, ui.app.warnings }, { "running", 0 })
end)

t.test("it lasts through a window of no size, as one that is minimised has", function()
  local ui, play = Driver.play({ mode = "zen" })
  ui:resize(0, 0):frame():resize(1280, 720)
  t.equal({ play.playfield.scene.script, ui.app.warnings }, { "luamino/scenes/default.lua", 0 })
end)
