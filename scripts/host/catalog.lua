--- Lists the definitions that there are, and reads them as plain data. Each is loaded in a rules
--- state, so this is as safe as playing it.
local Mod = require("host.mods.mod")
local ModIndex = require("host.mods.index")
local Sources = require("host.sandbox.sources")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local ids = require("host.sandbox.ids")
local mods = require("host.mods")
local reserved_ids = require("host.mods.reserved_ids")
local resolve = require("host.mods.resolve")
local sandboxes = require("host.sandbox")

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

local call = sandboxes.fresh("definitions")

--- One look at the mods, in which no folder is walked and no file is stamped twice.
---@class luamino.Survey
---@field index luamino.ModIndex
---@field stamps table<string|string[], string> by script, or by a list of them
---@field described table<string, luamino.Description|false> by script; false while it is under way
---@field stop_on luamino.StopOn? what stops the loading of a mod's script
---@field delays integer `busy.delays` when it began
---@field is_stopped boolean? no more are loaded, and what is remembered has to do
---@field has_gaps boolean? it has left out a script for that reason

--- What loading one script has shown.
---@class luamino.Description
---@field about table? nil if it is not a definition
---@field problem string?
---@field stopped boolean? whether the problem is a limit of the sandbox
---@field read string[] the scripts on which this depends
---@field stamps string theirs

---@param stop_on? luamino.StopOn
---@return luamino.Survey
local function new_survey(stop_on)
  local index = ModIndex.new()
  return { index = index, stamps = {}, described = {}, stop_on = stop_on, delays = busy.delays }
end

--- What marks the present contents of some scripts.
---@param survey luamino.Survey
---@param scripts string[]
---@return string
local function stamps(survey, scripts)
  if survey.stamps[scripts] then return survey.stamps[scripts] end
  local all = {}
  for i, script in ipairs(scripts) do
    if not survey.stamps[script] then
      local mod, path = mods.split(script)
      local info = mod and files.info(mod:holder_of(path))
      survey.stamps[script] = info and info.stamp or ""
    end
    all[i] = survey.stamps[script]
  end
  survey.stamps[scripts] = table.concat(all, " ")
  return survey.stamps[scripts]
end

--- What each script showed when it was last loaded.
---@type table<string, luamino.Description>
local remembered = {}

--- Loads a script, but gives up at once if it needs another that has been stopped at a limit.
---@param survey luamino.Survey
---@param script string
---@param sources luamino.Sources
---@return luamino.Description
local function load_script(survey, script, sources)
  local runaway ---@type luamino.Description?
  function sources.answer(_, question, name, ...)
    local other = question == "script" and survey.described[name]
    if not (other and other.stopped) then return Sources.answer(sources, question, name, ...) end
    runaway = other
    return nil, other.problem
  end
  local required = mods.split(script).form == "script"
  local ok, result = fault.catch(call, "describe", script, sources, script, required)
  local read, problem = sources:scripts(), not ok and result.message or nil
  if runaway then
    problem = runaway.problem
    table.move(runaway.read, 1, #runaway.read, #read + 1, read)
  end
  return {
    about = not problem and result or nil,
    problem = problem,
    stopped = problem and problem:find(": stopped for ", 1, true) ~= nil,
    read = read,
    stamps = stamps(survey, read),
  }
end

--- What is remembered of a script, if neither it nor any that it loaded has changed since.
---@param survey luamino.Survey
---@param script string
---@return luamino.Description?
local function recall(survey, script)
  local known = remembered[script]
  return known and known.stamps == stamps(survey, known.read) and known or nil
end

--- Loads a script, unless it is known to load or to be stopped at a limit. Any other problem may
--- have gone with a change to a file that it did not read.
--- What it needs is also loaded alone, so that a module which never ends is waited for only once.
---@param survey luamino.Survey
---@param script string
---@return luamino.Description|false description false for one that is under way
local function describe(survey, script)
  if survey.described[script] ~= nil then return survey.described[script] end
  local known = recall(survey, script)
  if not known or known.problem and not known.stopped then
    survey.described[script] = false
    local sources = Sources.new(nil, survey.index)
    local may_hang = mods.split(script) ~= mods.shipped
    local source = may_hang and sources:answer("script", script) or "" --[[@as string]]
    for name in source:gmatch("require%s?%(?[\"']([%w_./-]+)") do
      local module = sources:answer("module", name, script) --[[@as string?]]
      if module then describe(survey, module) end
    end
    known = load_script(survey, script, sources)
    for _, other in ipairs(known.stopped and known.read or {}) do
      local alone = describe(survey, other)
      if alone and alone.stopped then known.problem = alone.problem end
    end
    remembered[script] = known
  end
  survey.described[script] = known
  return known
end

--- Loads the shipped scripts that are new to us in one go, which takes half as long. If any is
--- broken, they are left to be loaded one by one.
---@param survey luamino.Survey
---@param paths string[]
local function describe_shipped(survey, paths)
  local scripts, sources = {}, Sources.new(nil, survey.index)
  for _, path in ipairs(paths) do
    local script = mods.shipped.key .. "/" .. path
    if not remembered[script] then table.insert(scripts, script) end
  end
  if not scripts[1] then return end
  local ok, all = fault.catch(call, "describe_together", nil, sources, scripts)
  local read = sources:scripts()
  for _, script in ipairs(ok and scripts or {}) do
    remembered[script] = { about = all[script], read = read, stamps = stamps(survey, read) }
  end
end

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
  local survey = new_survey()
  describe_shipped(survey, shipped_of_kind(survey.index:scripts(mods.shipped) or {}, kind))
end

--- As `describe`, for as long as the survey has not been stopped. Shipped scripts always load.
---@param survey luamino.Survey
---@param mod luamino.Mod
---@param path string
---@return (luamino.Description|false)?
local function attempt_to_describe(survey, mod, path)
  local script = mod.key .. "/" .. path
  if mod == mods.shipped then return describe(survey, script) end
  if survey.stop_on == "delay" and busy.delays > survey.delays + 1 then survey.is_stopped = true end
  if not survey.is_stopped then
    local finished, known = busy.attempt(survey.stop_on, describe, survey, script)
    if finished then return known end
  end
  local known = recall(survey, script)
  survey.is_stopped, survey.has_gaps = true, survey.has_gaps or not known
  return known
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
  survey = survey or new_survey("request")
  local paths, cause = survey.index:scripts(mod)
  if not paths then table.insert(problems, ("%s: %s"):format(mod.shown, cause)) end
  local found, shipped = {}, mod == mods.shipped
  paths = paths or {}
  if shipped and kind then paths = shipped_of_kind(paths, kind) end
  if shipped then describe_shipped(survey, paths) end
  for _, path in ipairs(paths) do
    local known = attempt_to_describe(survey, mod, path)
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

--- Gives a shipped definition its full id where an installed one has taken the bare one.
---@param listings luamino.Listing[]
local function give_way(listings)
  local is_installed = {}
  for _, listing in ipairs(listings) do
    if not listing.shipped then is_installed[listing.kind .. " " .. listing.id] = true end
  end
  for _, listing in ipairs(listings) do
    local is_shared = listing.shipped and is_installed[listing.kind .. " " .. listing.id]
    if is_shared and not reserved_ids.has(listing.kind, listing.id) then
      listing.id = mods.shipped.key .. "/" .. listing.id
    end
  end
end

--- The id of the match that a mode is meant for. A shipped mode's is always a shipped one.
---@param mode { match: string?, script: string? }
---@return string?
function catalog.match_of(mode)
  local is_shipped = mode.match and mods.split(mode.script or "") == mods.shipped
  return is_shipped and ids.shipped("match", mode.match) or mode.match
end

--- Gives a mod's definition its full id where the bare one would mean another, or several.
---@param listings luamino.Listing[]
local function qualify(listings)
  for _, full in ipairs({ false, true }) do
    local counts = {}
    for _, listing in ipairs(listings) do
      local key = listing.kind .. " " .. listing.id
      counts[key] = (counts[key] or 0) + 1
    end
    for _, listing in ipairs(listings) do
      if not listing.shipped and counts[listing.kind .. " " .. listing.id] > 1 then
        listing.id = full and listing.script:sub(1, -5)
          or listing.script:match("^[^/]*/") .. Mod.id_of(listing.script)
      end
    end
  end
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
  give_way(listings)
  qualify(listings)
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
local reading = { survey = new_survey(), mod = 1, path = 1, is_first = true }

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
    if path then attempt_to_describe(survey, mod, path) end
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
  local survey = new_survey("request")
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
  local survey = new_survey("delay")
  survey.is_stopped = reading ~= nil
  local installed = reading
      and reading.is_first
      and table.move(reading.survey.index:installed(), 1, reading.mod, 1, {})
    or survey.index:installed()
  local listings, problems = gather(kind, survey, installed)
  if survey.has_gaps and not reading then
    reading = { survey = new_survey(), mod = 1, path = 1, is_slow = true }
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
  return call("read", nil, sources, kind, resolve.pin(id))
end

--- A campaign, with what the host needs of each stage. Raises a fault if it is broken or unknown.
---@param id string or a path
---@param sources? luamino.Sources to learn what was read
---@return table
function catalog.campaign(id, sources)
  return call("campaign", nil, sources, resolve.pin(id))
end

return catalog
