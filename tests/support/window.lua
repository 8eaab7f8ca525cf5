--- Drives the real window on an X server of its own: real keys in, real pixels out.
local files = require("luamino.files")
local json = require("host.base.json")
local system = require("luamino.system")
local t = require("support.test")

local Window = {}
Window.__index = Window

local PATIENCE = 30e9

--- Mesa leaks, and is unloaded before the leak checker could name it. The tests with no window
--- still check our own fonts and images.
Window.IGNORE_LEAKS = 'ASAN_OPTIONS="$ASAN_OPTIONS:detect_leaks=0"'

--- Calls `check` until it returns a true value, and returns that.
function Window.eventually(what, check)
  local deadline = system.now() + PATIENCE
  while true do
    local result = check()
    if result then return result end
    if system.now() > deadline then error("gave up waiting for " .. what, 2) end
    system.sleep(10000000)
  end
end

--- Starts a command in the test's folder, and stops it when the test ends. Returns its output.
function Window:spawn(command)
  local line = "cd %s && echo $$ && exec env DISPLAY=%s LUAMINO_HOME=%s %s"
  local pipe =
    assert(io.popen(line:format(t.quote(t.folder), self.display or "", t.quote(t.home), command)))
  local id = pipe:read("l")
  t.defer(function()
    if io.type(pipe) ~= "file" then return end
    os.execute(("kill %s 2>/dev/null"):format(id))
    pipe:close()
  end)
  return pipe
end

--- Starts an X server. Skips the test where there is none.
function Window.server(width, height, options)
  if not os.execute("command -v Xvfb >/dev/null && command -v xdotool >/dev/null") then
    t.skip("Xvfb and xdotool are not installed")
  end
  local self = setmetatable({ width = width or 1280, height = height or 720 }, Window)
  local command =
    "Xvfb -displayfd 1 -noreset -nolisten tcp -fbdir . -screen 0 %dx%dx24 %s 2>xvfb.log"
  self.display = ":"
    .. assert(self:spawn(command:format(self.width, self.height, options or "")):read("l"))
  return self
end

--- Runs the program with a list of arguments, and waits for its first frame. It skips a new
--- player's choice of keys, and `offered_keys` says whether there was one.
--- `environment` is such as "LANG=ja_JP.UTF-8".
function Window:launch(arguments, environment)
  local words = {
    "-u WAYLAND_DISPLAY LANG=C LC_ALL= ALSOFT_DRIVERS=null",
    Window.IGNORE_LEAKS,
    environment or "",
  }
  for _, word in ipairs({
    system.executable,
    "tests/support/window_main.lua",
    table.unpack(arguments),
  }) do
    words[#words + 1] = t.quote(word)
  end
  self.program = self:spawn("env " .. table.concat(words, " ") .. " 2>errors.log")
  self.offered_keys = self:ask("app:top().name == 'key_presets' and not app:pop()")
  self.id = self:xdotool("search --class luamino"):match("%d+")
  self:xdotool(
    ("windowsize %s %d %d windowmove %s 0 0"):format(self.id, self.width, self.height, self.id)
  )
  self:await(("math.abs(app.width * app.scale - %d) < 1"):format(self.width))
  return self
end

--- Starts a server and the program. `options` may give `width`, `height` and `environment`.
function Window.open(arguments, options)
  options = options or {}
  return Window.server(options.width, options.height):launch(arguments or {}, options.environment)
end

--- Runs a shell command against this display, and returns its output.
function Window:shell(command)
  local result = t.shell(("export DISPLAY=%s; %s"):format(self.display, command))
  assert(result.status == 0, result.err)
  return result.out
end

function Window:xdotool(words)
  return self:shell("xdotool " .. words)
end

--- Taps keys by X's names, as in "Left Left space".
function Window:keys(names)
  self:xdotool("key --delay 8 " .. names)
  return self
end

--- The value of a Lua expression in the program, where `app` and `play` are in scope.
function Window:ask(expression)
  local answer = t.folder .. "/answer.json"
  assert(files.replace(t.folder .. "/question.lua", "local app, play = ...; return " .. expression))
  Window.eventually(expression, function()
    local errors = files.info(t.folder .. "/errors.log") and t.read(t.folder .. "/errors.log") or ""
    assert(not errors:find("luamino: "), errors)
    return files.info(answer)
  end)
  local reply = assert(json.decode(t.read(answer)))
  os.remove(answer)
  assert(reply.ok, reply.value)
  return reply.value
end

--- Waits until an expression is true in the program, and returns its value.
function Window:await(expression)
  return Window.eventually(expression, function()
    return self:ask(expression)
  end)
end

--- Waits for the program to end, and returns its exit status.
function Window:exit_status()
  self.program:read("a")
  return select(3, self.program:close())
end

--- The red, green and blue of a pixel on the screen, from the server's XWD file.
local function read_pixel(x, y)
  local file <close> = assert(io.open(t.folder .. "/Xvfb_screen0", "rb"))
  local header = { (">" .. ("I4"):rep(20)):unpack(file:read(80)) }
  local header_size, row_bytes, colors = header[1], header[13], header[20]
  file:seek("set", header_size + colors * 12 + math.floor(y) * row_bytes + math.floor(x) * 4)
  local blue, green, red = file:read(3):byte(1, 3)
  return red, green, blue
end

--- Waits until a pixel has a colour: a list of red, green and blue, or a function that accepts
--- them. The screen lags behind what the program answers, so one look proves nothing.
function Window.await_pixel(what, x, y, wanted)
  Window.eventually(what, function()
    local red, green, blue = read_pixel(x, y)
    if type(wanted) == "function" then return wanted(red, green, blue) end
    return red == wanted[1] and green == wanted[2] and blue == wanted[3]
  end)
end

--- The same for the middle of a cell in a well.
function Window.await_cell(what, well, x, y, wanted)
  local across, up = (x + 0.5) * well.cell, (y + 0.5) * well.cell
  Window.await_pixel(what, well.x + across, well.y + well.h - up, wanted)
end

--- Saves what is drawn as a PNG file.
function Window:screenshot(path)
  local hook = "{ draw = function(self) if self.done then return end self.done = true "
    .. "require('luamino.files').replace(%q, require('luamino.draw').capture()) end }"
  os.remove(path)
  self:ask(("app.features:add('shot', " .. hook .. "), app:animate()"):format(path))
  Window.eventually(path, function()
    return files.info(path)
  end)
end

return Window
