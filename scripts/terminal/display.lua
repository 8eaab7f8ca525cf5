--- Draws one whole frame: the playfield, a line of help, and a box when the game is not running.
local coarse = require("terminal.coarse")
local draw_playfield = require("terminal.playfield")
local layout = require("terminal.layout")
local new_game = require("host.play.new_game")
local pens = require("terminal.pens")
local words = require("terminal.words")

local display = {}

local CORNERS = {
  [true] = { "┌", "┐", "└", "┘", "─", "│" },
  [false] = { "+", "+", "+", "+", "-", "|" },
}
local HINTS =
  { left = "left", right = "right", soft = "soft", hard = "drop", cw = "turn", ccw = "turn back" }
local PAUSE_COLUMN = 16

---@param screen luamino.TerminalScreen
---@param lines string[] the first is the title
local function draw_box(screen, lines)
  local top_left, top_right, bottom_left, bottom_right, edge, side =
    table.unpack(CORNERS[screen.abilities.unicode])
  local width = 0
  for _, line in ipairs(lines) do
    width = math.min(screen.columns - 4, math.max(width, #screen:split(line)))
  end
  local left, top = (screen.columns - width) // 2 - 1, math.max(1, (screen.rows - #lines) // 2)
  screen:text(left, top, top_left .. edge:rep(width + 2) .. top_right, pens.plain)
  for index, line in ipairs(lines) do
    screen:text(left, top + index, side .. (" "):rep(width + 2) .. side, pens.plain)
    screen:text(left + 2, top + index, line, index == 1 and pens.bold or pens.plain, "left", width)
  end
  screen:text(
    left,
    top + #lines + 1,
    bottom_left .. edge:rep(width + 2) .. bottom_right,
    pens.plain
  )
end

--- Each action that has a key, as that key's name and what it does. A mode's own come first.
---@param screen luamino.TerminalScreen
---@param play luamino.TerminalPlay
---@return [string, string][]
local function key_hints(screen, play)
  local hints, own, rare = {}, 0, {}
  for _, action in ipairs(play.game.session.info.actions) do
    local key = play.keymap.keys[action.name][1]
    local hint = key
      and {
        words.key(key, screen.abilities.unicode),
        action.title or HINTS[action.name] or action.name,
      }
    if hint and action.title then own = own + 1 end
    -- These go last, since a narrow line has room for only the first few.
    if not action.title and (action.name == "sonic" or action.name == "flip") then
      rare[#rare + 1] = hint
    elseif hint then
      table.insert(hints, action.title and own or #hints + 1, hint)
    end
  end
  return table.move(rare, 1, #rare, #hints + 1, hints)
end

---@param play luamino.TerminalPlay
---@param action "pause"|"restart"
---@param verb string
---@return string
local function command_hint(play, action, verb)
  local key = play.keymap.keys[action][1]
  return key and ("%s %s  "):format(words.key(key, false), verb) or ""
end

---@param screen luamino.TerminalScreen
---@param play luamino.TerminalPlay
---@param row integer
local function draw_help(screen, play, row)
  local line, ending = "", command_hint(play, "pause", "keys"):sub(1, -3)
  for _, hint in ipairs(key_hints(screen, play)) do
    local longer = ("%s%s %s  "):format(line, hint[1], hint[2])
    if #screen:split(longer .. ending) < screen.columns then line = longer end
  end
  -- The end of a message that is too long says more than the start of its path.
  local glyphs = screen:split(play.drawing_fault or line .. ending)
  line = table.concat(glyphs, "", math.max(1, #glyphs - screen.columns + 2))
  screen:text(screen.columns // 2 + 1, row, line, pens.faint, "center")
end

---@param screen luamino.TerminalScreen
---@param play luamino.TerminalPlay
---@return string[]
local function pause_lines(screen, play)
  local lines, hints = { "Paused: " .. play.game.session.info.title, "" }, key_hints(screen, play)
  local count = #hints > screen.rows - 6 and (#hints + 1) // 2 or #hints
  for index, hint in ipairs(hints) do
    local at = 3 + (index - 1) % count
    local cell = hint[1] .. (" "):rep(math.max(1, 6 - #screen:split(hint[1]))) .. hint[2]
    lines[at] = lines[at]
        and lines[at] .. (" "):rep(math.max(1, PAUSE_COLUMN - #screen:split(lines[at]))) .. cell
      or cell
  end
  lines[#lines + 1] = ""
  lines[#lines + 1] = command_hint(play, "pause", "resume")
    .. command_hint(play, "restart", "restart")
    .. "Q quit"
  return lines
end

---@param play luamino.TerminalPlay
---@param player integer
---@return string
local function name_of(play, player)
  local bot = play.game.bots and play.game.bots.boards[player]
  return bot and bot.title or "You"
end

---@param screen luamino.TerminalScreen
---@param play luamino.TerminalPlay
---@return string[]
local function result_lines(screen, play)
  local title, figures, reason = words.results(play.game.view, play.game.session.info.rate)
  local match = play.game.view.match
  if match and not play.game.session.info.match.is_coop then
    title = match.winner and "Winner: " .. name_of(play, match.winner) or "A draw"
  end
  local outcome = play.game.saving.recorder.outcome
  local lines = { title .. (outcome and outcome.is_best and ": a new best" or ""), "" }
  if reason then table.insert(lines, 2, reason) end
  for index = 1, math.min(#figures, math.max(4, screen.rows - 9)) do
    local name, value = table.unpack(figures[index])
    local gap = math.max(1, 22 - #screen:split(name) - #screen:split(value))
    lines[#lines + 1] = name .. (" "):rep(gap) .. value
  end
  lines[#lines + 1] = ""
  if play.game.sequel.next then lines[#lines + 1] = "Enter next" end
  lines[#lines + 1] = command_hint(play, "restart", "again") .. "Q quit"
  return lines
end

---@param screen luamino.TerminalScreen
---@param message string
---@return string[]
local function broken_lines(screen, message)
  local lines, width = { "Save the script again, or Q to quit", "" }, screen.columns - 4
  for line in message:gmatch("[^\n]+") do
    local glyphs = screen:split(line)
    for from = 1, #glyphs, width do
      if #lines < screen.rows - 2 then
        lines[#lines + 1] = table.concat(glyphs, "", from, math.min(#glyphs, from + width - 1))
      end
    end
  end
  return lines
end

---@param screen luamino.TerminalScreen
---@param views luamino.View[]
local function draw_too_small(screen, views)
  local columns, rows = layout.needed(views[1].width, views[1].height, screen.abilities.unicode)
  local needed = ("Needs %dx%d"):format(columns * #views, rows)
  local lines = { "Too small", needed, ("Has %dx%d"):format(screen.columns, screen.rows) }
  for index, line in ipairs(lines) do
    screen:text(1, index, line, index == 1 and pens.bold or pens.plain)
  end
end

--- What shows beside a board: what has just happened, or in a match, how its player stands.
---@param play luamino.TerminalPlay
---@param player integer
---@return string[]
local function side_lines(play, player)
  local match = play.game.view.match
  local lines = player == (match and match.seat or 1) and play:callouts() or {}
  if not match or play.game.session.info.match.is_coop then return lines end
  local side = match.players[player]
  if side.incoming > 0 then lines[#lines + 1] = ("Incoming %d"):format(side.incoming) end
  lines[#lines + 1] = name_of(play, player)
  lines[#lines + 1] = ("Wins %d/%d"):format(side.wins, play.game.session.info.match.rounds)
  return lines
end

--- Each well is shown as one of its players sees it: the one in the seat, or else the first.
---@param play luamino.TerminalPlay
---@return luamino.View[] views
---@return integer[] players whose they are
---@return luamino.ViewPiece[][] others the pieces of the rest who play in each
local function wells_of(play)
  local own, views, players, others = play.game.view, {}, {}, {}
  if not own.match then return { own }, { 1 }, { {} } end
  local firsts, places = play.game.session.info.match.wells or {}, {}
  for player, side in ipairs(own.match.players) do
    local first = firsts[player] or player
    local well = places[first] or #views + 1
    places[first], others[well] = well, others[well] or {}
    local passed = side.view
    if not views[well] or not side.view then
      passed, views[well], players[well] = views[well], side.view or own, player
    end
    others[well][#others[well] + 1] = passed and passed.piece or nil
  end
  return views, players, others
end

--- Returns whether the game fits.
---@param screen luamino.TerminalScreen
---@param play luamino.TerminalPlay
---@return boolean
function display.draw(screen, play)
  local match = play.game.view.match
  local views, players, others = wells_of(play)
  local places = layout.choose(screen, views)
  -- Where pieces are scaled up, their cells are large enough to be seen with half the detail.
  while not places and coarse.halve(views, others) do
    places = layout.choose(screen, views)
  end
  if not places then
    draw_too_small(screen, views)
    return false
  end
  local rate, settings = play.game.session.info.rate, play.game.settings
  for well, view in ipairs(views) do
    local playfield = {
      screen = screen,
      place = places[well],
      view = view,
      rate = rate,
      letters = settings:get("patterns"),
      has_ghost = settings:get("ghost"),
      previews = settings:get("previews"),
      others = others[well],
    }
    draw_playfield(playfield, side_lines(play, players[well]))
  end
  draw_help(screen, play, places[1].row + 2)
  local wait = play.game:countdown()
  if wait == 0 and match then wait = match.starts_in end
  local held = play.restart_hold:progress()
  if play.broken then
    draw_box(screen, broken_lines(screen, play.broken))
  elseif play.game.state == "paused" and not play.game.resumes_at then
    draw_box(screen, pause_lines(screen, play))
  elseif play.game.state == "over" then
    draw_box(screen, result_lines(screen, play))
  elseif held then
    draw_box(screen, { "Hold to restart", ("%-15s"):format(("#"):rep(math.floor(held * 15))) })
  elseif wait > 0 then
    draw_box(screen, { tostring((new_game.count(wait, rate))) })
  end
  return true
end

return display
