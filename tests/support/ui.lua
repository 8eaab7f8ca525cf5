--- Drives the whole interface with no window, on a clock of its own.
local App = require("ui.app")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local t = require("support.test")

local Driver = {}
Driver.__index = Driver

--- The interface stays silent, even on a machine with speakers.
require("luamino.audio").open = function() end

local FRAME = 1000000000 // 60

--- Starts an app on a screen, with the test's own settings file. `ui.app` is the app, `ui.texts`
--- what the last frame wrote, and `ui.overflows` all the text that has had to be cut.
function Driver.open(screen, ...)
  local app = App.new()
  local self = setmetatable({ app = app, now = app.now, events = {}, overflows = {} }, Driver)
  self.display = { width = 1280, height = 720, content_scale = 1 }
  t.defer(function()
    app:close()
  end)
  app:push(screen or "menu", ...)
  return self:frame()
end

--- Starts a game and waits out its countdown. Also returns the game's screen.
function Driver.play(setup, flags)
  setup.mode, setup.seed = setup.mode or "marathon", setup.seed or 1
  local self = Driver.open("play", setup, flags)
  local play = self.app:top()
  while play.time < 0 and play.state == "running" do
    self:frame()
  end
  return self, play
end

local LAYERS = getmetatable(draw.layer()).__index

--- Layers are drawn afresh here, so that their text is seen.
local function draw_afresh(_, _, paint_layer, ...)
  paint_layer(...)
end

--- Runs one frame, which comes `nanoseconds` after the last.
function Driver:frame(nanoseconds)
  local events, write = self.events, draw.text
  self.now, self.events, self.texts = self.now + (nanoseconds or FRAME), {}, {}
  function draw.text(font, text, x, y, size, color, anchor)
    local width = write(font, text, x, y, size, color, anchor)
    table.insert(
      self.texts,
      { text = text, x = x - width * (anchor or 0), y = y, w = width, size = size }
    )
    return width
  end
  function paint.on_overflow(text)
    table.insert(self.overflows, text)
  end
  local draw_layer = LAYERS.draw
  LAYERS.draw = draw_afresh
  local ok, problem = pcall(self.app.frame, self.app, self.now, events, self.display)
  draw.text, paint.on_overflow, LAYERS.draw = write, nil, draw_layer
  assert(ok, problem)
  return self
end

--- Lets time pass in frames of at most a twentieth of a second, with the features' ticks.
function Driver:wait(seconds)
  local frames = math.max(1, math.ceil(seconds * 20))
  for _ = 1, frames do
    self.app:tick()
    self:frame(math.floor(seconds * 1e9 / frames))
  end
  return self
end

function Driver:resize(width, height)
  self.display = { width = width, height = height, content_scale = 1 }
  return self:frame()
end

--- Queues an event for the next frame, stamped `milliseconds` after the last.
function Driver:send(event, milliseconds)
  event.at = self.now + math.floor((milliseconds or 0) * 1e6)
  table.insert(self.events, event)
  return self
end

local function key_event(name, down)
  local key = name:match("[^+]+$")
  local event = { type = "key", key = key, down = down, label = #key == 1 and key or nil }
  for modifier in name:gmatch("(%l+)%+") do
    event[modifier] = true
  end
  return event
end

--- Queues a press, as of "left" or "ctrl+z".
function Driver:down(name, milliseconds)
  return self:send(key_event(name, true), milliseconds)
end

function Driver:up(name, milliseconds)
  return self:send(key_event(name, false), milliseconds)
end

--- Taps each key of a list such as "down down enter", a frame each.
function Driver:keys(names)
  for name in names:gmatch("%S+") do
    self:down(name, 1):up(name, 2):frame()
  end
  return self
end

function Driver:type(text)
  for character in text:gmatch(utf8.charpattern) do
    self:send({ type = "text", text = character })
  end
  return self:frame()
end

--- Drops a file on the window.
function Driver:drop(path)
  return self:send({ type = "drop", path = path }):frame()
end

--- The latest message in the corner.
function Driver:last_toast()
  local shown = self.app.toasts.shown
  return shown[#shown].text
end

--- Sends a pointer or button event at a place in units.
function Driver:point(event, x, y)
  event.x, event.y = x * self.app.scale, y * self.app.scale
  return self:send(event):frame()
end

--- The last text on the screen that is, or else holds, `text`.
function Driver:find(text)
  local exact, partial
  for _, item in ipairs(self.texts) do
    exact = item.text == text and item or exact
    partial = item.text:find(text, 1, true) and item or partial
  end
  return exact or partial
end

--- Clicks a place in units, or a text on the screen.
function Driver:click(x, y, button)
  if type(x) == "string" then
    local item = self:find(x) or error(("%q is not on the screen"):format(x), 2)
    x, y = item.x + item.w / 2, item.y
  end
  self:point({ type = "pointer" }, x, y)
  self:point({ type = "button", button = button or "left", down = true }, x, y)
  return self:point({ type = "button", button = button or "left", down = false }, x, y)
end

--- All that the last frame wrote, with a space between texts.
function Driver:text()
  local parts = {}
  for index, item in ipairs(self.texts) do
    parts[index] = item.text
  end
  return table.concat(parts, " ")
end

return Driver
