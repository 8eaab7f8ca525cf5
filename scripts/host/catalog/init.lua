--- Lists the definitions that there are, and reads them as plain data. Each is loaded in a rules
--- state, so this is as safe as playing it.
local Mod = require("host.mods.mod")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local distinct_ids = require("host.catalog.distinct_ids")
local ids = require("host.sandbox.ids")
local mods = require("host.mods")
local resolve = require("host.mods.resolve")
local surveys = require("host.catalog.surveys")

local catalog = {}

--- Selected in the menu, and played with any definition that is not a mode.
catalog.DEFAULT_MODE = "marathon"

--- Set when `at_hand` has left something out, and cleared by whoever then asks again. A later call
--- may have finished the reading, so `read_ahead` cannot tell that.
catalog.has_left_out = false

--- So many load in about a frame.
local FEW_SCRIPTS = 25

---@class luamino.Listing
---@field kind string
---@field id string as short as it can be and still mean this one
---@field title string
---@field description string
---@field script string
---@field shipped boolean
---@field author string?
---@field version string?
---@field group string? the heading that it goes under in the menu
---@field order number? its place there
---@field variant_of string? the id of the mode that it is folded under
---@field match string? the id of the match that the menu plays it in
---@field family string? the name of it and its variants together
---@field translations table<string, table<string, string>>?

--- The paths among the shipped ones that may be of a kind. Definitions are in folders named for
--- their kinds, and what they share is deeper.
---@param paths string[]
---@param kind string
---@return string[]
local function shipped_of_kind(paths, kind)
  local found = {}
  for _, path in ipairs(paths) do
    if path:find("^" .. kind .. "[^/]*/[^/]*$") then table.insert(found, path) end
  end
  return found
end

--- Loads the shipped definitions of a kind, so that the next list has them at once.
---@param kind string
function catalog.load_shipped(kind)
  local survey = surveys.new()
  surveys.describe_shipped(survey, shipped_of_kind(survey.index:scripts(mods.shipped) or {}, kind))
end

---@param problems string[]
---@param problem string
local function add_once(problems, problem)
  for _, other in ipairs(problems) do
    if other == problem then return end
  end
  table.insert(problems, problem)
end

--- The definitions of one mod.
---@param mod luamino.Mod
---@param problems string[] gains a message for each script that is broken
---@param kind? string only these
---@param survey? luamino.Survey
---@return luamino.Listing[]
function catalog.of_mod(mod, problems, kind, survey)
  survey = survey or surveys.new("request")
  local paths, cause = survey.index:scripts(mod)
  if not paths then table.insert(problems, ("%s: %s"):format(mod.shown, cause)) end
  local found, shipped = {}, mod == mods.shipped
  paths = paths or {}
  if shipped and kind then paths = shipped_of_kind(paths, kind) end
  if shipped then surveys.describe_shipped(survey, paths) end
  for _, path in ipairs(paths) do
    local known = surveys.try_to_describe(survey, mod, path)
    local about = known and known.about
    if known and known.problem then add_once(problems, known.problem) end
    if about and about.kind == (kind or about.kind) then
      local is_main = path:sub(1, -5) == survey.index:wrapper(mod) .. "main"
      local name = is_main and mod.name or Mod.id_of(path) --[[@as string]]
      -- With extensions hidden, it is easy to save "mine.lua.lua".
      local full_id = is_main and name .. "/main" or "@" .. mod.key .. "/" .. path
      local id = resolve.looks_like_path(name) and full_id or name
      found[#found + 1] =
        copy({ id = id, title = name, description = "", shipped = shipped }, about)
    end
  end
  return found
end

--- The id of the match that a mode is meant for. A shipped mode's is always a shipped one.
---@param mode { match: string?, script: string? }
---@return string?
function catalog.match_of(mode)
  local is_shipped = mode.match and mods.split(mode.script or "") == mods.shipped
  return is_shipped and ids.shipped("match", mode.match) or mode.match
end

---@param kind string?
---@param survey luamino.Survey
---@param installed luamino.Mod[]
---@return luamino.Listing[]
---@return string[] problems
local function gather(kind, survey, installed)
  local listings, problems, done = {}, {}, 0
  local _ <close> = busy.progress(function()
    return done / (#installed + 1)
  end)
  for _, mod in ipairs({ mods.shipped, table.unpack(installed) }) do
    local found = catalog.of_mod(mod, problems, kind, survey)
    table.move(found, 1, #found, #listings + 1, listings)
    done = done + 1
  end
  distinct_ids(listings)
  table.sort(listings, function(a, b)
    return a.kind < b.kind or a.kind == b.kind and a.id < b.id
  end)
  return listings, problems
end

--- How far the installed scripts have been read ahead.
---@class luamino.ReadAhead
---@field survey luamino.Survey
---@field mod integer the next script's mod, among those installed
---@field path integer its place in that mod
---@field is_first? boolean nothing is known of later mods
---@field is_slow? boolean a script has had to be stopped

---@type luamino.ReadAhead? nil once all have been
local reading = { survey = surveys.new(), mod = 1, path = 1, is_first = true }

--- Does a small part of the work that makes the first `list` slow. A script that is stopped is
--- loaded again at the next call.
---@param count integer how many scripts to load; may be 0
---@param stop_on? luamino.StopOn
---@return boolean is_done
function catalog.read_ahead(count, stop_on)
  if not reading or count == 0 then return not reading end
  local at, survey = reading, reading.survey
  local installed = survey.index:installed()
  local _ <close> = busy.progress(function()
    return (at.mod - 1) / #installed
  end)
  survey.stop_on, survey.delays = stop_on, busy.delays
  while installed[at.mod] do
    local mod = installed[at.mod]
    local path = (survey.index:scripts(mod) or {})[at.path]
    if path and count == 0 then return false end
    if path then surveys.try_to_describe(survey, mod, path) end
    if survey.is_stopped then
      at.is_slow, survey.is_stopped, survey.described = true, false, {}
      return false
    end
    count = path and count - 1 or count
    at.mod, at.path = path and at.mod or at.mod + 1, path and at.path + 1 or 1
  end
  reading = nil
  return true
end

--- Every shipped and installed definition, by kind and then id. If the player stops the work, it
--- leaves out the scripts that are yet to be loaded.
---@param kind? string only these
---@return luamino.Listing[]
---@return string[] problems a message for each script that is broken
function catalog.list(kind)
  local survey = surveys.new("request")
  local listings, problems = gather(kind, survey, survey.index:installed())
  if not survey.has_gaps then reading = nil end
  return listings, problems
end

--- As `list`, but at once. Where scripts are many or slow, it leaves out those that `read_ahead`
--- has yet to load.
---@param kind? string
---@return luamino.Listing[]
---@return string[] problems
function catalog.at_hand(kind)
  if reading and not reading.is_slow then catalog.read_ahead(FEW_SCRIPTS, "delay") end
  local survey = surveys.new("delay")
  survey.is_stopped = reading ~= nil
  local installed = reading
      and reading.is_first
      and table.move(reading.survey.index:installed(), 1, reading.mod, 1, {})
    or survey.index:installed()
  local listings, problems = gather(kind, survey, installed)
  if survey.has_gaps and not reading then
    reading = { survey = surveys.new(), mod = 1, path = 1, is_slow = true }
  end
  catalog.has_left_out = catalog.has_left_out or reading ~= nil
  return listings, problems
end

--- A definition's merged settings, as far as they are plain data, with its `kind`, `script`, title
--- and the like. Raises a fault if it is broken or unknown.
---@param kind string? any, if nil
---@param id string or a path
---@param sources? luamino.Sources to learn what was read
---@return table
function catalog.load(kind, id, sources)
  return surveys.call("read", nil, sources, kind, resolve.pin(id))
end

--- A campaign, with what the host needs of each stage. Raises a fault if it is broken or unknown.
---@param id string or a path
---@param sources? luamino.Sources to learn what was read
---@return table
function catalog.campaign(id, sources)
  return surveys.call("campaign", nil, sources, resolve.pin(id))
end

return catalog
