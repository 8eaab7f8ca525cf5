-- wss:// from Windows, to a server on loopback whose certificate this test issues.
local Window = require("support.window")
local files = require("luamino.files")
local hubs = require("luamino.hub")
local t = require("support.test")

local succeeds = t.succeeds

local function hex(bytes, between)
  return (
    bytes
      :gsub(".", function(byte)
        return ("%02X"):format(byte:byte()) .. between
      end)
      :gsub(",$", "")
  )
end

--- Adds root.pem to the root certificates of this Wine.
local function trust_root()
  local der = succeeds("openssl x509 -in root.pem -outform der")
  local digest = succeeds("openssl x509 -in root.pem -outform der | openssl sha1 -binary")
  local key = [[HKEY_CURRENT_USER\Software\Microsoft\SystemCertificates\Root\Certificates\]]
    .. hex(digest, "")
  local blob = ("<I4I4s4 I4I4s4"):pack(3, 1, digest, 32, 1, der)
  t.write("root.reg", ('REGEDIT4\r\n\r\n[%s]\r\n"Blob"=hex:%s\r\n'):format(key, hex(blob, ",")))
  succeeds("wine reg import root.reg")
end

t.test("a server is trusted only by a root of Windows', and only under its own name", function()
  local request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
  succeeds(request .. "-subj /CN=root -keyout root.key -out root.pem")
  succeeds(
    request
      .. "-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA root.pem -CAkey root.key "
      .. "-keyout server.key -out server.pem"
  )
  local limits = { max_connections = 4, max_message = 99, max_queue = 9999, max_buffered = 9999 }
  limits.host = "127.0.0.1"
  local hub, shell = assert(hubs.open(limits)), setmetatable({}, Window)
  t.defer(function()
    hub:free()
  end)
  local proxy = "socat -d -d -lf socat.log OPENSSL-LISTEN:0,bind=127.0.0.1,fork,verify=0,"
    .. "cert=server.pem,key=server.key TCP:127.0.0.1:%d"
  shell:spawn(proxy:format(hub:port()))
  local port = Window.eventually("socat", function()
    return files.info(t.folder .. "/socat.log")
      and t.read(t.folder .. "/socat.log"):match("listening on .-:(%d+)\n")
  end)
  local function dial(host)
    local program = t.quote(t.root .. "/build-windows/tests/run-lua.exe")
    t.write("answer", "")
    shell:spawn(
      ("wine %s tests/ports/windows/dial.lua wss://%s:%s/ >answer 2>&1"):format(program, host, port)
    )
    return Window.eventually("an answer", function()
      hub:wait(1)
      for kind, id in hub.next, hub do
        if kind == "open" then hub:send(id, "welcome") end
      end
      return t.read(t.folder .. "/answer"):match("^(.*)\n")
    end)
  end
  -- The library gives no cause if the server answers before it has first paused.
  local function is_refused(host)
    local answer = dial(host)
    assert(answer:find("certificate is not trusted") or answer:find("TLS handshake failed"), answer)
  end
  is_refused("localhost")
  trust_root()
  t.equal(dial("localhost"), "welcome")
  is_refused("127.0.0.1")
end)
