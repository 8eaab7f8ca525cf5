--- The rules of a room: a setup, and every mod that it uses. The owner's machine packs them, and
--- every side opens its match from that pack, with nothing of its own installed mods.
local ModIndex = require("host.mods.index")
local Session = require("host.game.session")
local Sources = require("host.sandbox.sources")
local archive = require("host.online.archive")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local ids = require("host.sandbox.ids")
local input_queues = require("host.online.input_queues")
local limits = require("host.online.limits")
local messages = require("host.online.messages")
local mods = require("host.mods")
local packed_mod = require("host.mods.packed")
local resolve = require("host.mods.resolve")
local sorted_keys = require("host.base.sorted_keys")
local untrusted = require("host.game.untrusted")

local rules = {}

--- The match for a setup that names none.
local RACE = "race"

--- An id is looked for in the script's own mod, the shipped rules, other mods, and mods' own names.
local ID_TIERS, LONGEST_ID = 4, 200

--- The files that a script may name in a string and use later, by their endings.
local USABLE =
  { lua = true, png = true, jpg = true, jpeg = true, wav = true, ogg = true, oga = true }

--- Plain data.
---@class luamino.RoomRules
---@field setup table the fields of a `luamino.Setup` that the owner chooses
---@field files string? those of its mods, as `host.online.archive` packs them
---@field by_path string[]? the keys of the mods that are found only by their paths

---@param path string
---@return boolean
local function is_usable(path)
  return USABLE[(path:match("%.(%a+)$") or ""):lower()] or false
end

--- Calls a function with each string that is written in a script.
---@param source string
---@param visit fun(word: string)
local function each_string(source, visit)
  for _, word in source:gmatch("([\"'])([^\"'\n]+)%1") do
    visit(word)
  end
end

--- A script that was given by its path has a whole folder around it, which is not for others to
--- see. So its mod is what has been read of it, and what those scripts name in their strings.
---@param mod luamino.Mod
---@param sources luamino.Sources
---@return string[] paths
local function paths_in_use(mod, sources)
  local paths, seen = {}, {}
  local function add(name)
    local owner, path = mods.split(name or "")
    if owner ~= mod or seen[path] then return end
    paths[#paths + 1], seen[path] = path, true
  end
  for key, answer in pairs(sources.answers) do
    add(answer[1] and key:match("^script\0(.*)") or key:find("^asset\0") and answer[1] or nil)
  end
  for _, path in ipairs(paths) do
    local script = mod.key .. "/" .. path
    local source = mod.id_of(path) and sources:answer("script", script) or ""
    ---@cast source string
    each_string(source, function(word)
      add((is_usable(word) and resolve.beside or resolve.module)(sources.index, word, script))
    end)
  end
  return paths
end

--- Reads a mod, and gives it a key that no other mod has on any machine.
---@param mod luamino.Mod
---@param sources luamino.Sources
---@param into table<string, string> gains its files
---@return string key
local function gather(mod, sources, into)
  local paths = paths_in_use(mod, sources)
  -- A mod's folder may also hold notes, backups and the like, which are not for others either.
  for _, path in ipairs(mod.form ~= "loose" and fault.check(mod.shown, mod:paths()) or {}) do
    if is_usable(path) then table.insert(paths, path) end
  end
  local contents, size = {}, 0
  for _, path in ipairs(paths) do
    if not contents[path] and mod:file_of(path) then
      contents[path] = fault.check(mod:show(path), mod:read(path, limits.UNPACKED_BYTES))
      size = size + #contents[path]
      if size > limits.UNPACKED_BYTES then archive.refuse() end
    end
  end
  local name = mod.alias or mod.name ~= "" and mod.name or "mod"
  local key = ("%s~%d"):format(name, core.hash(archive.join(contents)) >> 24)
  for path, bytes in pairs(contents) do
    into[key .. "/" .. path] = bytes
  end
  return key
end

--- The scripts of other mods that a script names by their ids, and so may load later: in the middle
--- of a game, or as its music.
---@param index luamino.ModIndex
---@param script string
---@param source string
---@param into string[] gains them
local function add_named(index, script, source, into)
  each_string(source, function(word)
    if #word > LONGEST_ID or word:find("%s") or resolve.looks_like_path(word) then return end
    for tier = 1, word:find("/") and 1 or ID_TIERS do
      local found = ids.find(index, "", word, script, tier) or {}
      table.move(found, 1, #found, #into + 1, into)
      if found[1] then return end
    end
  end)
end

--- Packs a setup for a room. Raises a fault if it does not load, or is too large.
---@param chosen luamino.Setup its seed, if it has one, is that of every match
---@return luamino.RoomRules
function rules.pack(chosen)
  local trial = copy(chosen, { match = chosen.match or ids.shipped("match", RACE), seed = 1 })
  local session <close> = Session.new(trial, { is_brief = true, print = function() end })
  local sources, keys, contents, packed = session.sources, {}, {}, { setup = {} }
  local scene = session.info.scene
  if scene then
    -- Its files go too. One that does not load gives way to the plain scene, as it does offline.
    local loads, shown = fault.catch(require("host.scene").new, scene, sources, function() end)
    if loads then shown:close() end
  end
  local is_installed = {}
  for _, mod in ipairs(sources.index:installed()) do
    is_installed[mod] = true
  end
  local scripts = sources:scripts()
  for _, script in ipairs(scripts) do
    local mod = mods.split(script)
    if mod and mod ~= mods.shipped and not keys[mod.key] then
      keys[mod.key], packed.by_path = gather(mod, sources, contents), packed.by_path or {}
      if not is_installed[mod] then table.insert(packed.by_path, keys[mod.key]) end
      local prefix = keys[mod.key] .. "/"
      for _, name in ipairs(sorted_keys(contents)) do
        if name:sub(1, #prefix) == prefix and mod.id_of(name) then
          add_named(sources.index, mod.key .. name:sub(#prefix), contents[name], scripts)
        end
      end
    end
  end
  local function rename(id)
    return id
      and (
        id:gsub("^@([^/]+)", function(key)
          return keys[key] and "@" .. keys[key]
        end)
      )
  end
  local setup = packed.setup
  for name in pairs(messages.SETUP_FIELDS) do
    setup[name] = session.setup[name]
  end
  for _, name in ipairs({ "mode", table.unpack(Session.PARTS) }) do
    setup[name] = rename(setup[name])
  end
  for i, id in ipairs(setup.with or {}) do
    setup.with[i] = rename(id)
  end
  for seat, entrant in ipairs(session.setup.players or {}) do
    if seat > 1 and (entrant.mode or setup.against) then
      setup.against = setup.against or {}
      for other = #setup.against + 2, seat do
        setup.against[other - 1] = rename(session.setup.players[other].mode) or setup.mode
      end
    end
  end
  setup.seed, packed.files = chosen.seed, next(contents) and archive.pack(contents) or nil
  return packed
end

--- The mods of some rules, as an index. Raises a usage fault if they are malformed.
---@param packed luamino.RoomRules
---@param engine luamino.OnlineEngine
---@return luamino.ModIndex
function rules.index(packed, engine)
  local installed, others, is_by_path = {}, {}, {}
  for _, key in ipairs(packed.by_path or {}) do
    is_by_path[key] = true
  end
  for key, contents in pairs(packed.files and archive.unpack(packed.files) or {}) do
    if not key:find("~%d+$") or #installed + #others == limits.MODS then
      fault.usage("a room's rules may have %d mods, each with a numbered key", limits.MODS)
    end
    table.insert(is_by_path[key] and others or installed, packed_mod(key, contents))
  end
  table.sort(installed, function(a, b)
    return a.key < b.key
  end)
  return ModIndex.confined(engine.shipped, installed, others)
end

--- A game's `music`, by a name that means it here, where the room's mods are not installed.
---@param index luamino.ModIndex the room's
---@param name string
---@return string
function rules.music(index, name)
  if name:find("%.") then return name end
  for tier = 1, name:find("/") and 1 or ID_TIERS do
    local found = ids.find(index, "music", name, "", tier) or {}
    if found[1] then return found[1]:find("^luamino/") and name or found[1] end
  end
  return name
end

--- Gives each player the mode of their seat.
---@param chosen table
---@return luamino.Setup
local function seat_modes(chosen)
  local setup, modes = copy(chosen), chosen.against or {}
  setup.against = nil
  if not modes[1] then return setup end
  setup.players = {}
  for seat = 1, chosen.players and #chosen.players or #modes + 1 do
    local mode = modes[math.min(seat - 1, #modes)]
    setup.players[seat] = copy(chosen.players and chosen.players[seat] or {}, { mode = mode })
  end
  return setup
end

--- Starts a match under some rules. What it says of itself is checked, as a replay's is.
---@param chosen table the room's setup, with a `seed` and any `players`
---@param index luamino.ModIndex
---@param engine luamino.OnlineEngine
---@param events? boolean
---@return luamino.Session
function rules.open(chosen, index, engine, events)
  local setup, sources = seat_modes(chosen), Sources.new({}, index)
  sources.grows, sources.engine, sources.api = true, engine.modules, engine.api
  sources.has_installed_engine = engine.is_installed
  local session = Session.new(setup, { sources = sources, events = events, print = function() end })
  local info = untrusted.session(session).info
  if setup.players and info.match.players ~= #setup.players then
    fault.script("the match has the wrong number of boards")
  end
  if info.rate < 1 or info.rate > limits.RATE then
    fault.usage("online, a mode runs at 1 to %d frames a second", limits.RATE)
  end
  for seat = 1, info.match.players do
    if #input_queues.actions_of(info, seat) > limits.ACTIONS then
      fault.usage("online, a mode has at most %d actions", limits.ACTIONS)
    end
  end
  return session
end

return rules
