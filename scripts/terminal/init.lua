--- `luamino play --terminal`: takes over the terminal, runs the game, and gives the terminal back.
local Decoder = require("terminal.decoder")
local Play = require("terminal.play")
local Screen = require("terminal.screen")
local Settings = require("host.settings")
local BusyNotice = require("terminal.busy_notice")
local background = require("host.base.background")
local busy = require("host.base.busy")
local display = require("terminal.display")
local fault = require("host.base.fault")
local pens = require("terminal.pens")
local system = require("luamino.system")
local terminal = require("luamino.terminal")
local text = require("host.base.text")
local words = require("terminal.words")

--- The alternate screen, no cursor, no wrapping, focus reports, the kitty keyboard protocol with
--- releases and key positions, and a question whether that protocol is known.
local ENTER = "\27[?1049h\27[?25l\27[?7l\27[?1004h\27[>15u\27[?u"
local LEAVE = "\27[<u\27[?1004l\27[0m\27[?7h\27[?25h\27[?1049l"

--- Seconds between frames while a game runs. A game's clock takes a long gap for a stall.
local SHORTEST_FRAME, LONGEST_FRAME = 1 / 60, 0.06

--- Nanoseconds between frames otherwise, so that a saved script is still noticed.
local RESTING_FRAME = 300 * 1000000

--- How long the rest of a sequence may take before its first byte counts as the Escape key.
local ESCAPE_WAIT = 40 * 1000000

local ANSWER_WAIT = 2000 * 1000000

--- What every Windows console can do, though none says so.
local CONSOLE = system.os == "windows" and { COLORTERM = "truecolor", LANG = "C.UTF-8" } or {}

---@param name string
---@return string?
local function getenv(name)
  return os.getenv(name) or CONSOLE[name]
end

---@return luamino.TerminalScreen
local function new_screen()
  local columns, rows = terminal.size()
  return Screen.new(columns, rows, pens.abilities(getenv))
end

--- Ctrl+C comes as a key only with the kitty protocol.
local SHORTCUTS = { c = "quit", z = "suspend", l = "redraw" }

--- A player who has given Ctrl an action holds it along with other keys.
---@param play luamino.TerminalPlay
---@param event luamino.TerminalEvent
---@return boolean
local function is_shortcut(play, event)
  if not event.shortcut or event.type == "release" then return false end
  local bound = play.keymap.action.left_control or play.keymap.action.right_control
  return event.type == "tap" or not (bound and play.game.state == "running")
end

--- Gives the game its keys. Returns what else they ask for.
---@param play luamino.TerminalPlay
---@param events luamino.TerminalEvent[]
---@return string? notice
local function take_keys(play, events)
  local notice
  for _, event in ipairs(events) do
    if event.type == "blur" then
      play.game:pause()
    elseif is_shortcut(play, event) then
      notice = event.type ~= "repeat" and SHORTCUTS[event.shortcut] or notice
    elseif play:key(event) then
      return "quit"
    end
  end
  return notice
end

---@param play luamino.TerminalPlay
---@param began integer when this frame did
---@return integer nanoseconds
local function time_to_next_frame(play, began)
  local seconds = play:still_for()
  if not seconds then return RESTING_FRAME end
  local period = math.ceil(math.max(SHORTEST_FRAME, math.min(LONGEST_FRAME, seconds)) * 1e9)
  return math.max(0, began + period - system.now())
end

--- Switches releases off and waits until the terminal agrees. Otherwise the release of the key that
--- quits could be on its way already, and would reach the shell.
---@param decoder luamino.TerminalDecoder
local function stop_releases(decoder)
  if not decoder.releases then return end
  terminal.write("\27[=0u\27[?u")
  local deadline = system.now() + ANSWER_WAIT
  while decoder.releases and system.now() < deadline do
    local bytes, notice = terminal.wait(math.max(0, deadline - system.now()))
    if notice == "quit" then return end
    decoder:feed(bytes)
  end
end

---@param play luamino.TerminalPlay
---@param decoder luamino.TerminalDecoder
local function run(play, decoder)
  local screen, read_at, working = new_screen(), 0, BusyNotice.new(play, decoder)
  local _ <close> = busy.attend(working)
  while true do
    local now = system.now()
    play.now = now
    busy.answered()
    play:update()
    local has_work = background.step()
    if working:take_shown() then screen = new_screen() end
    if not display.draw(screen, play) then play.game:pause() end
    terminal.write(screen:flush())
    local events, kept_notice = working:take_events()
    local timeout = (events[1] or kept_notice or has_work) and 0 or time_to_next_frame(play, now)
    local bytes, notice =
      terminal.wait(decoder.pending ~= "" and math.min(timeout, ESCAPE_WAIT) or timeout)
    now = system.now()
    if bytes ~= "" then read_at = now end
    local new = now - read_at >= ESCAPE_WAIT and decoder:flush() or decoder:feed(bytes)
    table.move(new, 1, #new, #events + 1, events)
    play.now = now
    busy.answered()
    local request = take_keys(play, events) or kept_notice or notice
    if kept_notice == "quit" or notice == "quit" then return end
    if request == "quit" then return end
    if request == "suspend" then
      play.game:pause()
      stop_releases(decoder)
      terminal.suspend()
    end
    if request then screen = new_screen() end
  end
end

---@param play luamino.TerminalPlay
local function print_summary(play)
  local _, figures, reason = words.results(play.game.view, play.game.session.info.rate)
  local parts = {}
  for i, figure in ipairs(figures) do
    parts[i] = ("%s %s"):format(figure[1]:lower(), figure[2])
  end
  parts[#parts + 1] = reason
  print(text.printable(("%s: %s"):format(play.game.session.info.title, table.concat(parts, ", "))))
end

--- Plays until the player quits. A script's fault is raised once the terminal is given back.
---@param setup luamino.Setup
---@param flags table<string, any> those of `luamino play`
local function take_over(setup, flags)
  if not (system.is_terminal("stdin") and system.is_terminal("stdout")) then
    fault.usage("--terminal needs a terminal on standard input and output")
  end
  if os.getenv("TERM") == "dumb" then
    fault.usage("this terminal cannot move its cursor (TERM=dumb)")
  end
  local settings = Settings.load()
  for _, problem in ipairs(settings.problems) do
    text.warn(problem)
  end
  local play = Play.new(setup, flags, settings, system.now())
  local opened, cause = terminal.open(ENTER, LEAVE)
  if not opened then fault.usage("cannot use the terminal: %s", cause) end
  local decoder = Decoder.new()
  background.is_sliced = true
  local ended, ok, problem = pcall(fault.catch, run, play, decoder)
  stop_releases(decoder)
  local signal = terminal.close()
  background.is_sliced = false
  play:close()
  background.finish()
  for _, message in ipairs(play.problems) do
    text.warn(message)
  end
  if signal then terminal.end_by(signal) end
  if not (ended and ok) then error(problem or ok, 0) end
  print_summary(play)
end

return { play = take_over }
