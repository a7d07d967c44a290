// What embed.html shows while Python loads, and for good where a sandbox keeps it from loading.
{
  const parameters = new URLSearchParams(location.search);
  const kind = parameters.get("kind");
  document.documentElement.dataset.embed = ["replay", "diagram"].includes(kind) ? kind : "play";
  // Where in a study to begin. A replay's "Play from here" gives it.
  if (parameters.get("at")) document.documentElement.dataset.at = parameters.get("at");

  // A sandboxed frame has no origin, and would be refused the font by a host with no CORS header.
  if (window.origin !== "null") document.getElementById("font").media = "all";

  const title = parameters.get("title")?.slice(0, 120);
  if (title) {
    const heading = document.querySelector("header h1");
    heading.textContent = document.title = title;
    heading.dir = "auto";
    heading.className = title.length > 32 ? "titled long" : "titled";
  }

  // The replay has no address of its own: it is the frame's previous page.
  if (parameters.get("from") === "replay" && parent !== window) {
    const back = Object.assign(document.createElement("button"), { id: "to-replay", type: "button" });
    back.textContent = forceWords("Back to the replay");
    back.onclick = () => history.back();
    document.querySelector("header h1").before(back);
  }

  const fullGame = document.getElementById("full-game");
  fullGame.textContent = forceWords(fullGame.textContent);
  for (const name of ["kind", "title", "at", "from"]) parameters.delete(name);
  fullGame.search = parameters;
  fullGame.hash = location.hash;

  // A poster leaves its picture in the frame's name. Any page can write there, so it is only ever
  // shown as an image, in which nothing runs or loads.
  const label = `${location.hash} `;
  if (window.name.startsWith(label)) {
    const poster = Object.assign(new Image(), { id: "poster", alt: "" });
    poster.src = `data:image/svg+xml,${encodeURIComponent(window.name.slice(label.length))}`;
    document.getElementById("stage").append(poster);
  }
}
