local Window = require("support.window")
local t = require("support.test")

--- Runs a function body in the program, where `shot(paint)` gives what `paint` draws as a PNG file.
local function drawing(window, body)
  return window:ask([[(function()
    local draw, font = require("luamino.draw"), require("ui.look.theme").font.bold
    local function shot(paint)
      draw.begin(200, 200, 1, 0x000000ff)
      paint()
      return draw.capture()
    end
  ]] .. body .. " end)()")
end

t.test("shortcuts in the renderer change no pixel", function()
  local same = drawing(
    Window.open({}, { width = 640, height = 480 }),
    [[
    local function scene()
      draw.rect(10, 10, 150, 150, 0x336699ff, 12)
      draw.text(font, "under", 20, 60, 30, 0xffffffff)
      draw.rect(50, 40, 120, 100, 0x996633ff, 9)
      draw.text(font, "over", 20, 100, 30, 0xffffffff)
    end
    local layer, paints, plain = draw.layer(), 0, shot(scene)
    local function layered()
      layer:draw(true, function() paints = paints + 1 scene() end)
    end
    local same = {}
    same.as_details = plain == shot(function() draw.rect(0, 0, 200, 200, 0x00000001) scene() end)
    same.recorded = plain == shot(layered)
    same.replayed = plain == shot(layered) and paints == 1
    same.atlas_emptied_in_the_frame = plain == shot(function()
      scene()
      for size = 200, 300 do draw.text(font, "W@", 0, 9000, size, 0xffffffff) end
    end)
    same.after_that = plain == shot(layered) and paints == 2
    same.as_nothing = plain == shot(function() end)
    return same
  ]]
  )
  t.equal(same, {
    as_details = true,
    recorded = true,
    replayed = true,
    atlas_emptied_in_the_frame = true,
    after_that = true,
    as_nothing = false,
  })
end)

t.test("every shipped theme compiles and shows, and a faulty shader leaves the last", function()
  local window = Window.open({}, { width = 640, height = 480 })
  local function shows(theme, red, green, blue)
    window:ask(("app:set('theme', %q), app:animate()"):format(theme))
    Window.await_pixel(theme, 2, 2, { red, green, blue })
  end
  shows("contrast", 0, 0, 0)
  shows("pixel", 0x1b, 0x0f, 0x2e)
  shows("paper", 0xef, 0xe8, 0xda)
  t.write("home/mods/own.lua", "return { kind = 'theme', block_shader = 'vec4 block(' }")
  shows("own", 0xef, 0xe8, 0xda)
  t.contains(window:await("(app.toasts.shown[1] or {}).text"), "own", "the shader is faulty")
end)

t.test("where no font has a language, the package to install is named, in English", function()
  local folder = t.shell("dirname \"$(fc-match -f '%{file}' Inter)\"").out:gsub("\n", "")
  local config = "<fontconfig><dir>%s</dir><cachedir>%s/cache</cachedir></fontconfig>"
  local path = t.write("fonts.conf", config:format(folder, t.folder))
  local window = Window.open({}, { environment = "LANG=ko_KR.UTF-8 FONTCONFIG_FILE=" .. path })
  t.contains(window:ask("app.toasts.shown[1].text"), "Korean", "fonts-noto-cjk")
  t.equal(window:ask("require('ui.text.strings').get('menu.quit')"), "Quit")
end)

t.test("the real pointer works", function()
  local window = Window.open()
  local box = window:ask("app:top().card.button")
  window:xdotool(("mousemove %.0f %.0f click 1"):format(box.x + 20, box.y + 20))
  window:await("play ~= nil")
end)

t.test("a window that is resized before its first frame is drawn whole", function()
  local window = Window.server(1500, 800)
  local program = t.quote(require("luamino.system").executable)
    .. " tests/platform/window/early_resize.lua"
  window:spawn(("env -u WAYLAND_DISPLAY %s %s"):format(Window.IGNORE_LEAKS, program))
  Window.await_pixel("the top right", 1495, 5, { 255, 0, 255 })
  Window.await_pixel("the bottom right", 1495, 795, { 255, 0, 255 })
end)

t.test("F11 fills the screen, and is remembered", function()
  local window = Window.open({}, { width = 1400, height = 800 })
  window:xdotool(("windowsize %s 700 500"):format(window.id))
  window:await("require('luamino.window').metrics() == 700")
  window:keys("F11"):await("require('luamino.window').metrics() == 1400")
  t.contains(t.read(t.home .. "/settings.txt"), "\nfullscreen = on")
end)
