--- Checks mods: reads their scripts, loads their definitions, runs their tests and plays them.
local ModIndex = require("host.mods.index")
local Report = require("host.check.report")
local Sources = require("host.sandbox.sources")
local assets = require("host.check.assets")
local check_keys = require("host.check.keys")
local check_letters = require("host.check.letters")
local examine = require("host.check.examine")
local fault = require("host.base.fault")
local games = require("host.check.games")
local globals = require("host.check.globals")
local matches = require("host.check.matches")
local mod_tests = require("host.check.mod_tests")
local mods = require("host.mods")
local place = require("host.check.place")
local resolve = require("host.mods.resolve")
local scenes = require("host.check.scenes")
local screens = require("host.check.screens")

local check = {}

local PLAYABLE = {
  mode = true,
  modifier = true,
  pieces = true,
  rotation = true,
  randomizer = true,
  scoring = true,
}

--- A definition that has loaded, with all that it refers to.
---@class luamino.Subject
---@field script string
---@field kind string
---@field tests luamino.ModTest[]
---@field pieces table<string, integer> the states of each piece that it brings
---@field uses table<string, true> the scripts of the definitions that it brings

--- The scripts that the user means by a path, an id or the name of an installed mod.
---@param target string
---@return string[] scripts
---@return luamino.Mod? mod if the whole of one is meant
local function scripts_of(target)
  local pinned = resolve.pin(target)
  -- The author's folder is what needs checking, and not an installed copy that has its name.
  if not pinned:find("^@") then pinned = resolve.pin(resolve.as_folder(target) or target) end
  local mod, inner = mods.split(pinned:match("^@(.*)") or "")
  if mod and inner ~= "" then return { mod.key .. "/" .. inner } end
  local index = ModIndex.new()
  for _, installed in ipairs(mod and {} or index:installed()) do
    if installed.name == target then mod = installed end
  end
  for tier = 1, mod and 0 or math.maxinteger do
    local scripts, cause = resolve.find(index, "", target, "", tier)
    if not scripts then fault.usage("%s", cause) end
    if scripts and scripts[1] then return scripts end
  end
  ---@cast mod luamino.Mod
  local paths, cause = mod:scripts()
  if not paths then fault.script("%s: %s", mod.shown, cause) end
  -- It may be only a folder of a shipped or installed mod.
  local scripts, owner, folder = {}, mods.enclosing(mod.root)
  local prefix = owner and folder and mod.form == "folder" and owner.key .. "/" .. folder or mod.key
  for i, path in ipairs(paths or {}) do
    scripts[i] = prefix .. "/" .. path
  end
  return scripts, mod
end

--- Checks the globals of scripts, and adds the modules that they require to the list.
---@param scripts string[]
---@param report luamino.Report
---@return string[] scripts each once
---@return table<string, true> required
---@return table<string, string[]> needs the modules that each requires
local function read_all(scripts, report)
  local distinct, needs, required = {}, {}, {}
  local only = globals.definitions_among(scripts)
  for _, script in ipairs(scripts) do
    if not needs[script] and (not only or only[script]) then
      local modules = globals.check(script, report)
      needs[script], distinct[#distinct + 1] = only and {} or modules, script
      for _, module in ipairs(needs[script]) do
        required[module], scripts[#scripts + 1] = true, module
      end
    end
  end
  return distinct, required, needs
end

--- Loads a script and reports all that is wrong with it.
---@param script string
---@param role "definition"|"module"|"either"
---@param report luamino.Report
---@return luamino.Subject?
---@return boolean? stopped whether it ran into a limit of the sandbox
local function load_subject(script, role, report)
  local runs, kind, references = report:try(examine, "run", script)
  if not runs and kind.message:find(": stopped for ", 1, true) then return nil, true end
  if not runs or not kind and role == "module" then return nil end
  if not kind and role == "either" and not examine("lacks_kind", script) then return nil end
  report.definitions = report.definitions + 1
  local sound, tests = report:try(examine, "tests", script)
  for number = 1, references do
    sound = report:try(examine, "resolve", script, kind, number) and sound
  end
  if not sound then return nil end
  local surveyed, pieces, uses = report:try(examine, "survey", script)
  return surveyed
      and { script = script, kind = kind, tests = tests or {}, pieces = pieces, uses = uses }
    or nil
end

--- Loads each script after its modules. One that needs a module which never ends is passed over.
---@param given string[]
---@param named table<string, boolean> those that have to be definitions
---@param report luamino.Report
---@return luamino.Subject[]
local function load_subjects(given, named, report)
  local scripts, required, needs = read_all(given, report)
  local subjects, stopped = {}, {}
  local function visit(script)
    if stopped[script] ~= nil then return stopped[script] end
    stopped[script] = false
    for _, module in ipairs(needs[script]) do
      stopped[script] = visit(module) or stopped[script]
    end
    if stopped[script] then return true end
    local role = required[script] and "module" or named[script] and "definition" or "either"
    local subject, is_stopped = load_subject(script, role, report)
    subjects[#subjects + 1], stopped[script] = subject, is_stopped or false
    return stopped[script]
  end
  for _, script in ipairs(scripts) do
    visit(script)
  end
  return subjects
end

---@param pieces table<string, integer>
---@param more table<string, integer>
local function add_pieces(pieces, more)
  for name, states in pairs(more) do
    pieces[name] = math.max(pieces[name] or 0, states)
  end
end

--- Adds the pieces of every set that is shipped, installed or in a script's own mod.
---@param pieces table<string, integer>
---@param script string
local function add_known_pieces(pieces, script)
  local own = mods.split(script)
  for _, mod in ipairs({ own, table.unpack(mods.all()) }) do
    for _, path in ipairs(mod:scripts() or {}) do
      local other = mod.key .. "/" .. path
      local source = Sources.new():answer("script", other) --[[@as string?]]
      if source and source:find("pieces%s*=") and source:find("kind") then
        local ok, found = fault.catch(examine, "survey", other)
        add_pieces(pieces, ok and found or {})
      end
    end
  end
end

---@param subjects luamino.Subject[]
---@param report luamino.Report
local function check_kick_keys(subjects, report)
  local pieces = {}
  for _, subject in ipairs(subjects) do
    add_pieces(pieces, subject.pieces)
  end
  for _, subject in ipairs(subjects) do
    -- Loading every set is slow, and seldom needed.
    if not fault.catch(examine, "kick_keys", subject.script, pieces) then
      add_known_pieces(pieces, subject.script)
      report:try(examine, "kick_keys", subject.script, pieces)
    end
  end
end

--- Whether a definition is part of a mode that is being checked.
---@param script string
---@param subjects luamino.Subject[]
---@return boolean
local function serves_a_mode(script, subjects)
  for _, other in ipairs(subjects) do
    local has_modes = other.kind == "mode" or other.kind == "campaign"
    if has_modes and other.script ~= script and other.uses[script] then return true end
  end
  return false
end

---@param subject luamino.Subject
---@param subjects luamino.Subject[]
---@param rounds integer
---@param report luamino.Report
local function play(subject, subjects, rounds, report)
  local loads, session = fault.catch(games.load, subject.script, subject.kind)
  -- Pieces that are made for a wide board need not fit the usual one.
  if not loads and (subject.kind == "mode" or not serves_a_mode(subject.script, subjects)) then
    return report:add(session.message)
  end
  local series = games.series(subject, rounds, report)
  mod_tests.run(subject, series)
  if not loads then return end
  local _ <close> = session
  check_keys(subject.script, session.info.actions, report)
  check_letters(subject, session, report)
  series:check(session)
end

--- Checks scripts, folders, zip files and ids.
---@param targets string[]
---@param rounds integer of whole games for each definition
---@return luamino.Report
function check.run(targets, rounds)
  local report, given, named = Report.new(), {}, {}
  local _ <close> = ModIndex.share()
  for _, target in ipairs(targets) do
    local ok, scripts, mod = report:try(scripts_of, target)
    if not ok then report.status = math.max(report.status, scripts.status) end
    if ok and not scripts[1] then report:add(target .. ": there is no .lua file in it") end
    for _, script in ipairs(ok and scripts or {}) do
      given[#given + 1], named[script] = script, not mod or #scripts == 1
    end
  end
  local subjects = load_subjects(given, named, report)
  if report.definitions == 0 and report.status == 0 then
    report:add(targets[1] .. ": none of its scripts returns a table with a `kind`")
  end
  check_kick_keys(subjects, report)
  for _, subject in ipairs(subjects) do
    if PLAYABLE[subject.kind] then
      play(subject, subjects, rounds, report)
    elseif subject.tests[1] then
      local message = "%s: a %s cannot have tests"
      report:add(message:format(place(subject.script, { "tests" }), subject.kind))
    end
    scenes.check_named(subject, rounds, report)
    if subject.kind == "bot" or subject.kind == "match" or subject.kind == "mode" then
      matches.check(subject, rounds, report)
    elseif subject.kind == "campaign" then
      require("host.check.campaigns")(subject, rounds, report)
    elseif subject.kind == "screen" then
      screens.check(subject.script, rounds, report)
    elseif subject.kind == "music" then
      assets.trial(subject.script, report):use(subject.script, "music")
    elseif subject.kind == "scene" then
      scenes.check(subject, rounds, report)
    elseif subject.kind == "theme" then
      assets.check_theme(subject.script, report)
    end
  end
  return report
end

return check
