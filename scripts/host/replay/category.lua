--- Says what a game was played under, so that it competes only with its like.
local Session = require("host.game.session")
local core = require("luamino.core")
local mods = require("host.mods")
local msgpack = require("host.base.msgpack")
local reserved_ids = require("host.mods.reserved_ids")
local sorted_keys = require("host.base.sorted_keys")

---@class luamino.ReplayCategory
---@field id string the mode's
---@field title string
---@field variant string the parts and options that were changed, as "rotation=ars goal=20"
---@field rules string a digest that is equal for games that compete
---@field rank string
---@field rate number frames a second

--- A shipped definition keeps its bests when an installed one takes its bare id.
---@param kind string
---@param id string
---@return string
local function shortest(kind, id)
  local bare = id:match("^luamino/(.*)")
  return bare and not reserved_ids.has(kind, bare) and bare or id
end

---@param session luamino.Session
---@return string
local function variant_of(session)
  local words, setup = {}, session.setup
  local match = session.info.match
  local coop = match and match.is_coop and match
  if coop and coop.players > 2 then words[1] = "players=" .. coop.players end
  for _, part in ipairs(Session.PARTS) do
    local is_implied = part == "match" and coop and coop.is_usual
    if setup[part] and not is_implied then
      words[#words + 1] = part .. "=" .. shortest(part, setup[part])
    end
  end
  local with = {}
  for i, id in ipairs(setup.with or {}) do
    with[i] = shortest("modifier", id)
  end
  if with[1] then words[#words + 1] = "with=" .. table.concat(with, ",") end
  for _, option in ipairs(session.info.options) do
    if option.value ~= option.default then
      words[#words + 1] = ("%s=%s"):format(option.name, option.value)
    end
  end
  if setup.vars then
    local values = {}
    for _, name in ipairs(sorted_keys(setup.vars)) do
      table.move({ name, setup.vars[name] }, 1, 2, #values + 1, values)
    end
    words[#words + 1] = ("vars=%08x"):format(core.hash(msgpack.encode(values)) & 0xffffffff)
  end
  return table.concat(words, " ")
end

--- A mod counts by its text, since an edit may make it easier. Shipped rules count by id alone, so
--- that bests outlive an upgrade.
---@param sources luamino.Sources
---@return string[]
local function mod_scripts(sources)
  local texts = {}
  for _, script in ipairs(sources:scripts()) do
    if mods.split(script) ~= mods.shipped then
      texts[#texts + 1] = sources:answer("script", script)
    end
  end
  return texts
end

---@param session luamino.Session
---@return luamino.ReplayCategory
return function(session)
  local info = session.info
  local id, variant = mods.with_lasting_keys(info.id), mods.with_lasting_keys(variant_of(session))
  local named, changes = mods.without_alias(id), mods.without_alias(variant)
  local identity = msgpack.encode({ named, changes, info.rank, mod_scripts(session.sources) })
  return {
    id = id,
    title = info.title,
    variant = variant,
    rules = ("%016x"):format(core.hash(identity)),
    rank = info.rank,
    rate = info.rate,
  }
end
