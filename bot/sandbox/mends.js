// Appended to simcord's own script. See mends.py.
{
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  const composer = document.getElementById("channel-composer");

  // The page follows new messages only from its very foot, which a change of viewer or a tall message leaves.
  let newest = null;
  let following = null;
  new MutationObserver(() => {
    const id = messages.lastElementChild?.dataset.messageId;
    if (id === newest) return;
    newest = id;
    clearInterval(following);
    following = setInterval(() => {
      // Until it is ready, the page scrolls to places of its own.
      if (window.simcordPreview.ready) clearInterval(following);
      timeline.scrollTop = timeline.scrollHeight;
    }, 30);
  }).observe(messages, { childList: true });

  // It counts a deadline from the moment that it was opened, and never again. Discord counts down from now.
  const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  const countDown = () => {
    const words = new Intl.RelativeTimeFormat(state.profile.locale);
    for (const time of messages.querySelectorAll("time.discord-timestamp")) {
      const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
      const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
      const text = words.format(Math.round(seconds / size), unit);
      if (time.textContent !== text) time.textContent = text;
    }
  };
  new MutationObserver(countDown).observe(messages, { childList: true, subtree: true });
  setInterval(countDown, 1000);

  // Enter after picking a command would add its first option. Discord runs it, unless an option has been chosen.
  let choosing = false;
  composer.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !choosing && event.target.matches(".command-chip")) {
      event.preventDefault();
      event.stopPropagation();
      composer.requestSubmit();
    }
    choosing = event.key.startsWith("Arrow") && event.target.matches(".command-chip");
  }, true);
}
