--- A shell in a tmux server of the test's own.
local system = require("luamino.system")
local t = require("support.test")

local Tmux = {}
Tmux.__index = Tmux

--- Unlike an interactive shell, this does not mend the terminal's modes after a program has died.
local SCRIPT = [[
trap : INT; ulimit -c 0; stty -g >before
%s sh -c 'echo $$ >pid; exec "$@"' - %s play --terminal %s
status=$?; stty -g >after; echo "status $status"
]]

function Tmux:run(...)
  local words = { "tmux -u -f /dev/null -S socket" }
  for i, word in ipairs({ ... }) do
    words[i + 1] = t.quote(word)
  end
  local result = t.shell("unset TMUX; " .. table.concat(words, " "))
  t.equal(result.status, 0, result.err)
  return result.out
end

--- Starts `luamino play --terminal` with the given arguments, and variables before them.
function Tmux.play(arguments, environment, columns, rows)
  if t.shell("command -v tmux").status ~= 0 then t.skip("tmux is not installed") end
  local self = setmetatable({}, Tmux)
  local shell = "env -u NO_COLOR -u COLORTERM LC_ALL=C.UTF-8 TERM=tmux-256color HISTFILE= PS1='$ ' "
  self:run("new-session", "-d", shell .. "bash --norc")
  t.defer(function()
    self:run("kill-server")
    -- A game saves itself as it is hung up on, and must be done before its folder is removed.
    t.shell('while ps -o stat= -p "$(cat pid)" | grep -qv Z; do sleep 0.02; done')
  end)
  self:run("set", "status", "off")
  self:resize(columns or 80, rows or 24)
  t.write("play", SCRIPT:format(environment or "", t.quote(t.binary), arguments))
  self:keys("sh play", "Enter")
  return self
end

function Tmux:resize(columns, rows)
  self:run("resize-window", "-x", columns, "-y", rows)
end

function Tmux:keys(...)
  self:run("send-keys", ...)
end

--- Sends bytes as a terminal would.
function Tmux:send(bytes)
  local codes = {}
  for i = 1, #bytes do
    codes[i] = ("%02x"):format(bytes:byte(i))
  end
  self:keys("-H", table.unpack(codes))
end

function Tmux:signal(name)
  t.equal(t.shell("kill -" .. name .. " $(cat pid)").status, 0)
end

function Tmux:screen(with_colors)
  return self:run("capture-pane", with_colors and "-pe" or "-p")
end

--- Waits until the screen holds some text, or satisfies a function.
function Tmux:expect(wanted)
  local deadline = system.now() + 20e9
  while true do
    local screen = self:screen()
    if type(wanted) == "string" and screen:find(wanted, 1, true) then return screen end
    if type(wanted) == "function" and wanted(screen) then return screen end
    if system.now() > deadline then error(("%s never showed in:\n%s"):format(wanted, screen), 2) end
    system.sleep(30000000)
  end
end

--- Waits for the end of the countdown, or of a pause.
function Tmux:expect_play()
  return self:expect(function(screen)
    local has_box = screen:find("┌") or screen:find("+---+", 1, true)
    return screen:find("Esc keys") and not has_box
  end)
end

--- Whether the main screen and the cursor show, and lines wrap.
function Tmux:looks_normal()
  return self:run("display", "-p", "#{alternate_on}#{cursor_flag}#{wrap_flag}") == "011\n"
end

function Tmux:expect_restored(status)
  local screen = self:expect("status " .. status)
  t.equal(t.read(t.folder .. "/after"), t.read(t.folder .. "/before"), "the terminal's modes")
  assert(self:looks_normal())
  return screen
end

return Tmux
