--- Registering tests, assertions, scratch files and running the program.
local Scratch = require("bench.support.scratch")
local files = require("luamino.files")
local folders = require("host.base.folders")
local process = require("luamino.process")
local shell = require("host.base.shell")
local system = require("luamino.system")

local ON_WINDOWS = system.os == "windows"

local t = {
  registered = {},
  root = system.data_folder,
  binary = system.executable:gsub("tests/run%-lua([.a-z]*)$", "luamino%1"),
}
local deferred = {}

function t.test(name, run)
  table.insert(t.registered, { name = name, run = run })
end

function t.skip(reason)
  if os.getenv("LUAMINO_NO_SKIPS") then error("cannot skip: " .. reason, 2) end
  error({ skip = reason })
end

--- Leaves a test out on Windows.
function t.posix_only()
  if ON_WINDOWS then error({ skip = "it needs POSIX" }) end
end

--- Leaves a test out of a build that uses the system's Lua.
function t.needs_pinned_lua()
  if not require("luamino.system").has_pinned_lua then t.skip("it needs the pinned Lua") end
end

--- Runs `action` when the test ends, however it ends.
function t.defer(action)
  table.insert(deferred, action)
end

function t.quote(word)
  if ON_WINDOWS then return shell.quote(tostring(word)) end
  return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

--- The variables, for a shell, that load a library before all others. Its folder is given apart,
--- since LD_PRELOAD cannot hold a path with a space.
function t.preload(path)
  local folder, name = path:match("(.*)/(.*)")
  local variables = "LD_LIBRARY_PATH=%s${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} LD_PRELOAD=%s"
  return variables:format(t.quote(folder), t.quote(name))
end

--- Each test has an empty folder, `t.folder`, and in it a home of its own, `t.home`.
function t.set_up()
  t.folder = Scratch.new().path
  t.home = t.folder .. "/home"
  folders.config, folders.data = t.home, t.home
end

function t.clean_up()
  while #deferred > 0 do
    table.remove(deferred)()
  end
  -- On Windows a shell is slow to start.
  if ON_WINDOWS and Scratch.remove(t.folder) or os.remove(t.folder) then return end
  local on_windows = ON_WINDOWS and 'rmdir /s /q "' .. t.folder:gsub("/", "\\") .. '"'
  os.execute(on_windows or "rm -rf " .. t.quote(t.folder))
end

--- Writes a file in the test's folder, and returns its path.
function t.write(name, contents)
  local path = t.folder .. "/" .. name
  assert(files.make_folder(path:match("(.*)/")))
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(contents))
  return path
end

function t.read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

local function show(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local items, fields = {}, {}
  for i, item in ipairs(value) do
    items[i] = show(item)
  end
  for key, item in pairs(value) do
    if not items[key] then table.insert(fields, tostring(key) .. " = " .. show(item)) end
  end
  table.sort(fields)
  return "{ " .. table.concat(table.move(fields, 1, #fields, #items + 1, items), ", ") .. " }"
end

local function same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in pairs(a) do
    if not same(value, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

--- Compares tables by their contents.
function t.equal(got, want, what)
  if same(got, want) then return end
  error(("%s:\n got  %s\n want %s"):format(what or "wrong value", show(got), show(want)), 2)
end

--- Asserts that `whole` holds each of the given parts, as plain text.
function t.contains(whole, ...)
  for _, part in ipairs({ ... }) do
    if not whole:find(part, 1, true) then error(("%q is not in %q"):format(part, whole), 2) end
  end
end

--- Asserts that `action` raises an error whose message holds each of the given parts.
function t.fails(action, ...)
  local ok, problem = pcall(action)
  if ok then error("no error was raised", 2) end
  t.contains(tostring(problem), ...)
  return problem
end

local function run_on_windows(command, input)
  local line = 'cd /d "%s" && set "LUAMINO_HOME=%s" && %s <.in 2>.err'
  t.write(".in", input or "")
  local child, out = assert(process.shell(line:format(t.folder, t.home, command))), {}
  repeat
    local bytes = child:read()
    out[#out + 1] = bytes
  until not bytes
  local status, err = child:close(5000), t.read(t.folder .. "/.err")
  assert(os.remove(t.folder .. "/.in") and os.remove(t.folder .. "/.err"))
  return { status = status, out = table.concat(out), err = err }
end

--- Runs a shell command in the test's folder, with its home and no display.
--- Returns { status, out, err }.
function t.shell(command, input)
  t.posix_only()
  local line = "cd %s && unset DISPLAY WAYLAND_DISPLAY && export LUAMINO_HOME=%s && (%s) <%s 2>.err"
  local stdin = t.write(".in", input or "")
  local pipe = assert(io.popen(line:format(t.quote(t.folder), t.quote(t.home), command, stdin)))
  local out = pipe:read("a")
  local _, how, status = pipe:close()
  return {
    status = how == "exit" and status or -status,
    out = out,
    err = t.read(t.folder .. "/.err"),
  }
end

--- Runs the program with a list of arguments, as `t.shell` does.
function t.luamino(arguments, input)
  local words = { t.quote(t.binary) }
  for i, word in ipairs(arguments) do
    words[i + 1] = t.quote(word)
  end
  return (ON_WINDOWS and run_on_windows or t.shell)(table.concat(words, " "), input)
end

--- Asserts that the program refuses some arguments, and that its message has each of the parts.
function t.refused(arguments, ...)
  local run = t.luamino(arguments)
  t.equal({ run.status, run.out }, { 2, "" })
  t.contains(run.err, ...)
end

--- Asserts that a shell command succeeds, and returns its output.
function t.succeeds(command)
  local run = t.shell(command)
  t.equal(run.status, 0, command .. ": " .. run.err)
  return run.out
end

return t
