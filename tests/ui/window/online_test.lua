local Window = require("support.window")
local servers = require("support.server")
local t = require("support.test")

local CLIENT = "app:find('online.room').visit.client"

t.test("play --join makes a room, in which real keys chat, and lose a match to a bot", function()
  local server = servers.start()
  local window = Window.open({ "play", "versus", "--rounds", "1", "--join", server.url .. "/den" })
  window:await("app:top().lobby and " .. CLIENT .. ".room.rules ~= nil")
  window:keys("h i Return Return")
  t.equal(window:await(CLIENT .. ".chat[1]").text, "hi")
  window:keys("ctrl+c Down Down Down Return Return")
  window:await("#" .. CLIENT .. ".room.members == 2")
  t.equal(
    window:await("(require('luamino.window').clipboard())"),
    ("http://127.0.0.1:%d/den"):format(server.port)
  )
  window:keys("Home Return")
  window:await("play and play.time > 0")
  Window.eventually("the match to end", function()
    return window:keys("space space space"):ask("play.state == 'over'")
  end)
  t.equal(window:await("play.dialog and play.dialog.results.title"), "beam wins")
  t.equal(window:ask("#require('host.records').games({ count = 9 })"), 1)
end)

t.test("play --join refuses what a room cannot do", function()
  local room = " --join " .. servers.start().url .. "/den"
  for words, problem in pairs({
    ["--terminal" .. room] = "leave out --terminal",
    ["--bot beam" .. room] = "sim --join",
    ["--join den"] = "expected a room's link",
    ["--name Ann"] = "--name needs --join",
  }) do
    local result = t.shell(("%s play %s"):format(t.quote(t.binary), words))
    t.equal(result.status, 2, words)
    t.contains(result.err, problem)
  end
end)

t.test("--join plays a mode in the match that it names, and any other as a race", function()
  local function match_of(mode, flags)
    return (require("cli.flags.room_rules")({ mode }, flags or {})).setup.match
  end
  t.equal(match_of("tandem"), require("host.catalog").load("mode", "tandem").match)
  t.equal({ match_of("sprint"), match_of("sprint", { match = "versus" }) }, { "race", "versus" })
end)
