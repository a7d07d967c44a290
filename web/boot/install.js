// The browser may offer to install the app before Python is up. My games takes up the offer.
addEventListener("beforeinstallprompt", function (event) {
  window.forceInstallOffer = event;
});
