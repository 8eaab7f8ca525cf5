--- `luamino.window` in a browser. Where a desktop's would sleep, it yields to the page.
local ask_page = require("host.base.ask_page")
local page = require("luamino.page")
local system = require("luamino.system")

local window = {}

--- In nanoseconds: how long background jobs may go on before the page gets a turn.
local WORK_BETWEEN_FRAMES = 8000000

--- The browser paces the frames, so the pacer is told of a display that is always ready.
local REFRESH_RATE = 1000

---@type thread?
local program
local resumed_at = 0

---@type luamino.InputEvent[], integer
local events, taken = {}, 0

--- The busy notice draws from the midst of a script's work, where there is no way to yield.
---@return boolean
local function can_yield()
  return coroutine.running() == program and coroutine.isyieldable()
end

---@param nanoseconds integer the page comes back sooner if there is an event
local function yield(nanoseconds)
  local sound = page.feed_sound()
  if not can_yield() then return end
  coroutine.yield(sound >= 0 and math.min(sound, nanoseconds) or nanoseconds)
  resumed_at = system.now()
end

--- What the program sleeps for, such as a lock, comes only if the page gets a turn.
---@param nanoseconds integer
local function sleep(nanoseconds)
  local ends_at = system.now() + nanoseconds
  repeat
    yield(math.max(0, ends_at - system.now()))
  until system.now() >= ends_at
end

---@param body fun()
---@return boolean opened
function window.run(_, _, _, body)
  program, system.sleep = coroutine.running(), sleep
  page.open_canvas()
  body()
  return true
end

---@return luamino.InputEvent?
function window.poll()
  if taken == #events then
    local arrived = ask_page("take_events")
    if not arrived then return nil end
    events, taken = arrived, 0
  end
  taken = taken + 1
  return events[taken]
end

---@return boolean
local function has_events()
  return taken < #events or ask_page("has_events")
end

---@param nanoseconds integer
---@return boolean
function window.wait(nanoseconds)
  local is_working = nanoseconds == 0 and system.now() - resumed_at < WORK_BETWEEN_FRAMES
  if not is_working and not has_events() then yield(nanoseconds) end
  return has_events()
end

---@return integer
function window.present()
  page.finish_frame()
  yield(0)
  return system.now()
end

---@return integer, integer, number, integer
function window.metrics()
  local metrics = ask_page("metrics")
  return metrics.width, metrics.height, metrics.content_scale, REFRESH_RATE
end

---@return string?
---@return "waiting"?
function window.clipboard()
  local text = ask_page("read_clipboard")
  return text, not text and "waiting" or nil
end

--- A browser's frames always wait for the display, and its question cannot be taken back.
window.set_vsync, window.cancel_clipboard = function() end, function() end

for _, name in ipairs({ "set_fullscreen", "set_pointer_shown", "set_clipboard", "key_label" }) do
  window[name] = function(argument)
    return ask_page(name, argument)
  end
end

return window
