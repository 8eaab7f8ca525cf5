--- The dialogs in which a room's owner adds a bot, or deals with a member.
local catalog = require("host.catalog")
local copy = require("host.base.copy")
local listings = require("ui.text.listings")
local rows = require("ui.widgets.rows")
local strings = require("ui.text.strings")
local shipped_id = require("host.sandbox.ids").shipped
local suited = require("host.play.suited_bot")
local widgets = require("ui.widgets")

local forms = {}

local SPEEDS = { 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 6, 10 }

---@param speed number
---@return string
function forms.speed(speed)
  return strings.get("versus.pieces_a_second", { speed = ("%g"):format(speed) })
end

--- Offers the shipped bots, starting from the one that can play the rules.
---@param app luamino.App
---@param client luamino.Client
---@param setup luamino.Setup? the room's, if this machine chose it
function forms.add_bot(app, client, setup)
  local shipped = {}
  for _, listing in ipairs((catalog.at_hand())) do
    shipped[#shipped + 1] = listing.shipped and listing or nil
  end
  local ids, by_id = listings.of_kind(shipped, "bot", function(listing)
    return listing.id:match("[^/]+$")
  end)
  local chosen = { id = setup and suited(setup, nil, 1) or shipped_id("bot", "general"), speed = 1 }
  local bot = { label = strings.get("online.bot"), choices = ids }
  function bot.show(id)
    return listings.title(by_id[id])
  end
  local speed = { label = strings.get("versus.speed"), choices = SPEEDS, show = forms.speed }
  app:push("online.form", {
    title = strings.get("online.add_bot"),
    rows = {
      rows.primary("online.add", function()
        client:add_bot(chosen.id:match("[^/]+$"), chosen.speed)
        app:pop()
      end),
      widgets.choice(rows.bind(bot, chosen, "id")),
      widgets.choice(rows.bind(speed, chosen, "speed")),
    },
  })
end

--- The handicap is sent once, as the dialog closes.
---@param app luamino.App
---@param client luamino.Client
---@param member table from `room.members`
function forms.member(app, client, member)
  local before = copy({ attack = 100, rows = 0 }, member.handicap)
  local chosen, list = copy(before), {}
  local attack = { label = strings.get("online.attack"), min = 0, max = 400, step = 10 }
  function attack.show(percent)
    return percent .. "%"
  end
  local function add(key, action)
    list[#list + 1] = rows.button(key, function()
      app:pop()
      action()
    end)
  end
  if not member.watches then
    local garbage = { label = strings.get("online.rows"), min = 0, max = 20 }
    list[1] = widgets.slider(rows.bind(attack, chosen, "attack"))
    list[2] = widgets.slider(rows.bind(garbage, chosen, "rows"))
  end
  if member.id ~= client.id and not member.bot then
    add("online.make_owner", function()
      client:configure({ owner = member.id })
    end)
  end
  if member.id ~= client.id then
    add("online.remove", function()
      client:remove(member.id)
    end)
  end
  add("online.done", function() end)
  app:push("online.form", {
    title = member.name,
    rows = list,
    on_close = function()
      if chosen.attack == before.attack and chosen.rows == before.rows then return end
      client:set_handicap(member.id, {
        attack = chosen.attack ~= 100 and chosen.attack or nil,
        rows = chosen.rows ~= 0 and chosen.rows or nil,
      })
    end,
  })
end

return forms
