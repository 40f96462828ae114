// A chat host, reduced to the official bridge and one sandboxed frame.

import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

window.heights = [];

window.mount = async (html, imageOrigins) => {
  const frame = document.createElement("iframe");
  Object.assign(frame, { title: "App", sandbox: "allow-scripts", width: 600, height: 150 });
  document.body.append(frame);

  const bridge = new AppBridge(null, { name: "test-host", version: "1" }, {});
  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  bridge.onsizechange = ({ height }) => {
    window.heights.push(height);
    frame.height = height;
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));

  // As a real host does, allow only the images that the resource declares.
  const inline = "script-src 'unsafe-inline'; style-src 'unsafe-inline'";
  const policy = `default-src 'none'; ${inline}; img-src ${imageOrigins.join(" ")}`;
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  frame.srcdoc = html.replace("<head>", `<head>${meta}`);
  await initialized;

  window.deliver = async (result) => {
    await bridge.sendToolInput({ arguments: {} });
    await bridge.sendToolResult(result);
  };
  // Messages keep their order, so once this is answered the widget has handled all before it.
  window.tearDown = () => bridge.teardownResource({});
};
