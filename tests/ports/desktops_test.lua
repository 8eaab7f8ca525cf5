-- The window under Wayland, and with GLFW 3.4. `run` says where those builds of GLFW are.
local Window = require("support.window")
local files = require("luamino.files")
local system = require("luamino.system")
local t = require("support.test")

local function preload(variable)
  return "LD_PRELOAD=" .. t.quote(assert(os.getenv(variable)))
end

--- Starts the game in a Weston with some back end, beside an X server, as on a desktop with Xwayland.
local function start_in_weston(back_end, glfw, environment)
  local window = Window.server()
  local wayland = ("XDG_RUNTIME_DIR=%s WAYLAND_DISPLAY=weston "):format(t.quote(t.folder))
  local weston = "-u WAYLAND_DISPLAY XDG_RUNTIME_DIR=%s weston --no-config --socket=weston --use-pixman "
    .. "--backend=%s-backend.so --width=1280 --height=720 --log=weston.log"
  window:spawn("env " .. weston:format(t.quote(t.folder), back_end))
  Window.eventually("Weston", function()
    return files.info(t.folder .. "/weston")
  end)
  local program =
    "%s %s %s LANG=C ALSOFT_DRIVERS=null WAYLAND_DEBUG=client %s tests/support/window_main.lua 2>errors.log"
  window:spawn(
    program:format(
      "XDG_SESSION_TYPE=wayland " .. (environment or ""),
      wayland,
      preload(glfw),
      t.quote(system.executable)
    )
  )
  return window
end

local function open_in_weston(back_end, glfw)
  local window = start_in_weston(back_end, glfw)
  window:ask("app:top().name == 'key_presets' and app:pop()")
  window:await("app:top().name == 'menu'")
  Window.eventually("a frame to reach Weston", function()
    return t.read(t.folder .. "/errors.log"):find("wl_surface[@#]%d+%.attach%(wl_buffer")
  end)
  return window
end

local function drops_a_piece(window)
  window:xdotool("mousemove 600 10")
  Window.eventually("Enter to start a game", function()
    return window:keys("Return"):ask("play ~= nil")
  end)
  Window.eventually("Space to drop a piece", function()
    return window:keys("space"):ask("play.session:state().pieces > 0")
  end)
end

t.test("the menu shows under headless Weston", function()
  open_in_weston("headless", "GLFW_FOR_WAYLAND")
end)

t.test("no frame waits for a call from Weston, which a hidden window would never get", function()
  local window = open_in_weston("headless", "GLFW_FOR_WAYLAND")
  t.equal(window:ask("{ app.settings:get('vsync'), app.is_unsynced }"), { true, true })
  assert(not t.read(t.folder .. "/errors.log"):find("wl_surface[@#]%d+%.frame%("))
end)

t.test("with GLFW 3.4, a Weston that has no keyboard or pointer is passed over for X11", function()
  local window = start_in_weston("headless", "GLFW_3_4")
  t.equal(window:ask("app:top().name"), "key_presets")
  assert(window:xdotool("search --class luamino"):find("%d"))
end)

t.test("with no X11 either, the game says what it needs", function()
  start_in_weston("headless", "GLFW_3_4", "DISPLAY=")
  Window.eventually("the message", function()
    local log = t.folder .. "/errors.log"
    return files.info(log) and t.read(log):find("needs Xwayland")
  end)
end)

for name, glfw in pairs({ ["GLFW 3.3"] = "GLFW_FOR_WAYLAND", ["GLFW 3.4"] = "GLFW_3_4" }) do
  t.test("keys play a game under Weston, with " .. name, function()
    drops_a_piece(open_in_weston("x11", glfw))
  end)
end

t.test("keys play a game under X11, with GLFW 3.4", function()
  local window = Window.open({}, { environment = preload("GLFW_3_4") })
  t.contains(window:ask("io.open('/proc/self/maps'):read('a')"), "libglfw.so.3.4")
  drops_a_piece(window)
end)
