--- The rows of what a member can do in a room.
local limits = require("host.online.limits")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

local ROW_HEIGHT = 38

---@param room table as the server describes it
---@return integer players
---@return integer ready
local function count_players(room)
  local players, ready = 0, 0
  for _, member in ipairs(room.members) do
    players, ready = players + (member.watches and 0 or 1), ready + (member.is_ready and 1 or 0)
  end
  return players, ready
end

--- The one thing that there is to do now.
---@param screen luamino.RoomScreen
---@param client luamino.Client
---@param me table
---@return luamino.Row
local function main_row(screen, client, me)
  local room, match = assert(client.room), client.match
  if room.is_playing and match and not match.result then
    return rows.primary(
      match.seat and "online.to_match" or "online.watch_match",
      screen.show_match,
      screen
    )
  elseif me.watches then
    local is_free = count_players(room) < room.seats
    return (is_free and rows.primary or rows.button)(
      is_free and "online.take_seat" or "online.no_seat",
      function()
        client:set_watching(false)
      end
    )
  end
  local key = me.is_ready and "online.unready" or match and "online.rematch" or "online.ready"
  return (me.is_ready and rows.button or rows.primary)(key, function()
    client:set_ready(not me.is_ready)
  end)
end

---@param client luamino.Client
---@return luamino.Row[]
local function room_settings(client)
  local room = assert(client.room)
  local seats = { id = "seats", label = strings.get("online.seats"), choices = {} }
  for count = math.max(2, (count_players(room))), limits.PLAYERS do
    table.insert(seats.choices, count)
  end
  function seats.get()
    return client.room.seats
  end
  function seats.set(count)
    client:configure({ seats = count })
  end
  local listed = { id = "listed", label = strings.get("online.listed") }
  function listed.get()
    return client.room.is_listed
  end
  function listed.set(on)
    client:configure({ is_listed = on })
  end
  return { widgets.choice(seats), widgets.toggle(listed) }
end

--- Each row has an `id`, by which it keeps the focus when the rows are made again.
---@param screen luamino.RoomScreen
---@param client luamino.Client
---@return luamino.Row[]
return function(screen, client)
  local room, me = assert(client.room), client:me() or { watches = true }
  local list, is_owner = { main_row(screen, client, me) }, client:is_owner()
  local players, ready = count_players(room)
  local function add(applies, id, run, owner)
    if not applies then return end
    list[#list + 1] = rows.button("online." .. id, run, owner)
    list[#list].id = id
  end
  local is_idle = not room.is_playing
  add(is_owner and is_idle and players > 1 and ready == players, "start_now", client.start, client)
  add(true, "invite", screen.invitation.open, screen.invitation)
  add(is_owner and is_idle, "change_rules", screen.choose_rules, screen)
  add(is_owner and players < limits.PLAYERS, "add_bot", screen.add_bot, screen)
  for _, row in ipairs(is_owner and room_settings(client) or {}) do
    list[#list + 1] = row
  end
  add(is_idle and not me.watches, "spectate", function()
    client:set_watching(true)
  end)
  list[#list + 1] = rows.button("settings.title", function()
    screen.app:push("settings")
  end)
  list[#list].id = "settings"
  add(true, "leave", screen.ask_to_leave, screen)
  for index, row in ipairs(list) do
    row.height = index == 1 and 52 or ROW_HEIGHT
  end
  return list
end
