local Driver = require("support.ui")
local catalog = require("host.catalog")
local crc32 = require("bench.support.crc32")
local draw = require("luamino.draw")
local t = require("support.test")
local theme = require("ui.look.theme")

local function use(body)
  t.write("home/mods/own/own.lua", "return { kind = 'theme',\n" .. body .. " }")
  t.write("home/settings.txt", "theme = own")
  local ui = Driver.open()
  return ui, (ui.app.toasts.shown[1] or {}).text
end

--- As the Web Content Accessibility Guidelines define it.
local function contrast(a, b)
  local function luminance(color)
    local sum = 0
    for shift, weight in pairs({ [24] = 0.2126, [16] = 0.7152, [8] = 0.0722 }) do
      local part = (color >> shift & 255) / 255
      sum = sum + weight * (part <= 0.04045 and part / 12.92 or ((part + 0.055) / 1.055) ^ 2.4)
    end
    return sum + 0.05
  end
  return math.max(luminance(a), luminance(b)) / math.min(luminance(a), luminance(b))
end

t.test(
  "text is legible in every shipped theme, and very much so in the high-contrast one",
  function()
    local ui, count = Driver.open(), 0
    for _, entry in ipairs((catalog.list())) do
      if entry.kind == "theme" then
        ui.app:set("theme", entry.id)
        t.equal(ui:frame().app.toasts.shown, {})
        local least, colors = entry.id == "contrast" and 7 or 4.5, theme.color
        for _, ink in ipairs({ "text", "muted", "accent", "danger", "good" }) do
          for _, ground in ipairs({ "background", "surface" }) do
            assert(contrast(colors[ink], colors[ground]) >= least, entry.id .. ": " .. ink)
          end
        end
        assert(contrast(colors.on_accent, colors.accent) >= least, entry.id)
        count = count + 1
      end
    end
    assert(count >= 3)
  end
)

t.test("a switch's knob stands out from its track in every shipped theme, on or off", function()
  local ui, rect = Driver.open(), draw.rect
  t.defer(function()
    draw.rect = rect
  end)
  for _, id in ipairs({ "default", "contrast", "paper", "pixel" }) do
    ui.app:set("theme", id)
    ui:frame()
    for _, on in ipairs({ true, false }) do
      local colors = {}
      function draw.rect(_, _, _, _, color)
        table.insert(colors, color)
      end
      local row = {
        label = "",
        get = function()
          return on
        end,
      }
      require("ui.widgets").toggle(row):draw({ x = 0, y = 0, w = 300, h = 40 }, false)
      assert(contrast(colors[#colors], colors[#colors - 1]) >= 2, id)
    end
  end
end)

t.test("a theme is laid over the default one, and repaints named colours only", function()
  use("colors = { accent = '#123456' }, blocks = { cyan = 'red' }")
  t.equal({ theme.color.accent, theme.color.text }, { 0x123456ff, 0xeef0f8ff })
  t.equal({ theme.rgba("cyan"), theme.rgba("#4fd4ea80") }, { 0xf0566aff, 0x4fd4ea80 })
end)

t.test("a faulty theme is named, and the default stands in", function()
  t.write("home/mods/own/skin.png", "GIF89a")
  local faults = {
    ["colors = { acent = 'red' }"] = { "own.lua:2:", "accent" },
    ["skin = asset('skin.png')"] = { "skin.png", "not a PNG" },
    ["block_shader = 'void f() { while (true) {} }'"] = { "own.lua:2:", "no loops" },
    ["block_shader = '#define LOOP wh##ile'"] = { "no # directives" },
  }
  for body, parts in pairs(faults) do
    t.contains(select(2, use(body)), table.unpack(parts))
    t.equal(theme.definition.title, "Moonlight")
  end
end)

t.test("the window is attended to while a tall image is decoded", function()
  local function chunk(body)
    return (">I4"):pack(#body - 4) .. body .. (">I4"):pack(crc32(body))
  end
  -- One stored block of 1024 black rows, each of a filter byte and a pixel, and its checksum.
  local rows = "\x78\1\1" .. ("<I2I2"):pack(2048, 0xffff - 2048) .. ("\0"):rep(2048) .. "\8\0\0\1"
  local header = "IHDR" .. (">I4I4"):pack(1, 1024) .. "\8\0\0\0\0"
  local png = "\x89PNG\r\n\26\n" .. chunk(header) .. chunk("IDAT" .. rows) .. chunk("IEND")
  local notice = require("support.busy_notice")()
  local image = require("host.mods.images")(function()
    return png
  end)("tall.png")
  t.equal({ notice.looks > 4, image:size() }, { true, 1, 1024 })
end)

t.test("an image that is too large or cut short is refused", function()
  local png = t.read(t.root .. "/scripts/rules/themes/pixel.png")
  t.equal({ draw.load_image(png):size() }, { 8, 8 })
  t.contains(select(2, draw.load_image(png:sub(1, 50))), "damaged")
  local header = "IHDR" .. (">I4I4"):pack(60000, 60000) .. png:sub(25, 29)
  local huge = png:sub(1, 12) .. header .. (">I4"):pack(crc32(header)) .. png:sub(34)
  t.contains(select(2, draw.load_image(huge)), "60000 by 60000", "4096")
end)

t.test("reduced motion leaves out the effects that move", function()
  local function quads_after_a_drop(settings)
    t.write("home/settings.txt", settings)
    local ui = Driver.play({ mode = "zen" }):keys("space")
    local during = select(2, draw.counts())
    ui:wait(0.3)
    return during - select(2, draw.counts())
  end
  assert(quads_after_a_drop("") > quads_after_a_drop("reduced_motion = on"))
end)

t.test("a theme can silence each effect, and a misspelt one is refused with its line", function()
  local silent = {}
  for _, name in ipairs(require("engine.util.sound_names")) do
    silent[#silent + 1] = name .. " = false"
  end
  local script = 'return { kind = "theme",\nsounds = { %s } }'
  t.write("home/settings.txt", "theme = own")
  t.write("home/mods/own.lua", script:format(table.concat(silent, ", ")))
  t.equal(Driver.open().app.toasts.shown, {})
  t.write("home/mods/own.lua", script:format("lokc = false"))
  t.contains(Driver.open().app.toasts.shown[1].text, "own.lua:2", "lokc", "'lock'")
end)

t.test("a theme repaints grey by either spelling", function()
  t.write("home/settings.txt", "theme = own")
  t.write("home/mods/own.lua", 'return { kind = "theme", blocks = { grey = "#123456" } }')
  Driver.open()
  t.equal({ theme.rgba("gray"), theme.rgba("grey") }, { 0x123456ff, 0x123456ff })
end)
