--- The rows of a room's people: its players, its free seats and its spectators.
local draw = require("luamino.draw")
local forms = require("ui.screens.online.forms")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local unicode = require("luamino.unicode")
local widgets = require("ui.widgets")

local members = {}

local COLORS = { "cyan", "orange", "purple", "green", "red", "blue", "yellow" }
local PLAYER_HEIGHT, SPECTATOR_HEIGHT = 58, 36

--- The colour that tells a member from others, even of the same name.
---@param id integer
---@return luamino.Rgba
function members.color(id)
  return theme.rgba(COLORS[(id - 1) % #COLORS + 1])
end

---@param member table
---@param x number
---@param middle number
---@param size number
local function draw_badge(member, x, middle, size)
  local color = paint.fade(members.color(member.id), member.is_away and 0.35 or 1)
  draw.rect(x, middle - size / 2, size, size, color, size / 4, paint.mix(color, 0x000000ff, 0.2))
  local initial = unicode.upper(unicode.graphemes(member.name)[1])
  local style =
    { font = "bold", size = size / 2, color = 0x10131cff, align = "center", width = size }
  paint.text(initial, x + size / 2, middle, style)
end

--- What is said under a player's name.
---@param client luamino.Client
---@param member table
---@return string
local function about(client, member)
  local parts, handicap = {}, member.handicap or {}
  local function add(applies, key, values)
    parts[#parts + 1] = applies and strings.get("online." .. key, values) or nil
  end
  add(member.id == client.id, "you")
  add(member.id == client.room.owner, "owner")
  parts[#parts + 1] = member.bot and forms.speed(member.bot.speed)
  local ping = member.id ~= client.id and client.pings[member.id]
  add(ping, "ping", { ping = ping })
  add(handicap.attack, "attack_is", handicap)
  add(handicap.rows, "rows_are", handicap)
  return table.concat(parts, " · ")
end

--- Draws whether a player is ready, up to `right`. Returns its width.
---@param client luamino.Client
---@param member table
---@param right number
---@param middle number
---@return number
local function draw_state(client, member, right, middle)
  local key, color = "not_ready", theme.color.muted
  if member.is_away then
    key, color = "away", theme.color.danger
  elseif client.room.is_playing then
    key, color = "playing", theme.color.accent
  elseif member.is_ready then
    key, color = "is_ready", theme.color.good
  end
  local label, style = strings.get("online." .. key), { size = 12, font = "bold", color = color }
  local width = paint.width(label, style) + 18
  draw.rect(right - width, middle - 11, width, 22, paint.fade(color, 0.16), 11)
  paint.text(label, right - width + 9, middle, style)
  return width
end

---@param client luamino.Client
---@param member table
---@param box luamino.Box
local function draw_player(client, member, box)
  local middle, right, x = box.y + box.h / 2, box.x + box.w - 12, box.x + 60
  draw_badge(member, box.x + 10, middle, 38)
  local score = { font = "heading", size = 24, align = "right", width = 36 }
  score.color = member.score > 0 and "accent" or "muted"
  paint.text(tostring(member.score), right, middle, score)
  local width = right - 46 - draw_state(client, member, right - 38, middle) - x
  local detail = about(client, member)
  paint.text(member.name, x, middle - (detail ~= "" and 9 or 0), { font = "bold", width = width })
  paint.text(detail, x, middle + 12, { size = 13, color = "muted", width = width })
end

---@param client luamino.Client
---@param member table
---@param box luamino.Box
local function draw_spectator(client, member, box)
  local middle, right = box.y + box.h / 2, box.x + box.w - 12
  draw_badge(member, box.x + 17, middle, 24)
  local style = { size = 13, color = "muted", align = "right", width = box.w * 0.4 }
  local width = right - paint.text(about(client, member), right, middle, style) - box.x - 68
  paint.text(member.name, box.x + 60, middle, { size = 15, width = width })
end

---@param box luamino.Box
local function draw_free_seat(box)
  local middle = box.y + box.h / 2
  draw.outline(box.x + 10, middle - 19, 38, 38, theme.color.line, 9.5, 2)
  paint.text("+", box.x + 29, middle, { size = 20, color = "muted", align = "center" })
  local style = { size = 15, color = "muted", width = box.w - 72 }
  paint.text(strings.get("online.free_seat"), box.x + 60, middle, style)
end

--- The owner can choose a member, or a free seat to put a bot in it.
---@param app luamino.App
---@param client luamino.Client
---@param add_bot fun()
---@return luamino.Row[]
function members.rows(app, client, add_bot)
  local room, players, spectators = assert(client.room), {}, {}
  local function new_row(height, draw_row, run)
    local row = widgets.button({
      label = "",
      height = height,
      run = function()
        if client:is_owner() then run() end
      end,
    })
    function row.draw(_, box)
      draw_row(box)
    end
    return row
  end
  for _, member in ipairs(room.members) do
    local draw_member = member.watches and draw_spectator or draw_player
    local row = new_row(member.watches and SPECTATOR_HEIGHT or PLAYER_HEIGHT, function(box)
      draw_member(client, member, box)
    end, function()
      forms.member(app, client, member)
    end)
    table.insert(member.watches and spectators or players, row)
  end
  local counts = { count = #players, seats = room.seats }
  for seat = #players + 1, room.seats do
    players[seat] = new_row(PLAYER_HEIGHT, draw_free_seat, add_bot)
  end
  table.insert(
    players,
    1,
    widgets.heading({ label = strings.get("online.players", counts), height = 30 })
  )
  if not spectators[1] then return players end
  local label = strings.get("online.spectators", { count = #spectators })
  table.insert(players, widgets.heading({ label = label }))
  return table.move(spectators, 1, #spectators, #players + 1, players)
end

return members
