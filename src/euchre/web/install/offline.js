// Gives way to the page that was asked for, as soon as the server answers.

const RETRY_MS = 2000;

async function tryAgain() {
  const response = await fetch("api/edition").catch(() => null);
  if (response?.ok) location.reload();
}

setInterval(tryAgain, RETRY_MS);
addEventListener("online", tryAgain);
