// A chat host, reduced to the official bridge and one sandboxed frame for each panel.
// `forward` is the test's, and takes a call to the server.

import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
const bridges = [];
/** What the panels have asked of the host, apart from tool calls. */
window.heard = { messages: [], context: [], links: [], state: null };

window.mount = async ({ html, input, result, sandbox, images, hostContext, takesMessages }) => {
  const frame = document.createElement("iframe");
  Object.assign(frame, {
    title: `Panel ${bridges.length + 1}`,
    sandbox,
    width: "100%",
    height: 150,
  });
  frame.style = "display: block; border: 0";
  document.body.append(frame);

  const capabilities = { serverTools: {}, openLinks: {}, viewState: { maxBytes: 100_000 } };
  const bridge = new AppBridge(null, { name: "test-host", version: "1" }, capabilities, {
    hostContext: { ...hostContext, viewState: window.heard.state },
  });
  bridges.push(bridge);
  bridge.onsizechange = ({ height }) => (frame.height = height);
  bridge.oncalltool = async ({ name, arguments: values }) => {
    const reply = await window.forward(name, values);
    if (!reply) throw new Error("The host does not pass this on.");
    return reply;
  };
  const keep = (list, value) => (list.push(value), {});
  if (takesMessages) {
    bridge.onmessage = async ({ content }) => keep(window.heard.messages, content[0].text);
    bridge.onupdatemodelcontext = async ({ content }) =>
      keep(window.heard.context, content[0].text);
  }
  bridge.onopenlink = async ({ url }) => keep(window.heard.links, url);
  bridge.onsetviewstate = async ({ state }) => ((window.heard.state = state), {});

  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}; img-src ${images}">`;
  frame.srcdoc = html.replace("<head>", `<head>${meta}`);
  await initialized;
  if (input) await bridge.sendToolInput({ arguments: input });
  if (result) await bridge.sendToolResult(result);
};

window.finish = (result) => bridges.at(-1).sendToolResult(result);

window.setTheme = (theme) => {
  document.documentElement.style.colorScheme = theme;
  for (const bridge of bridges) bridge.setHostContext({ theme });
};

/** Messages keep their order, so once this is answered the panel has handled all before it. */
window.tearDown = () => bridges.at(-1).teardownResource({});
