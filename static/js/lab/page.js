import "./corner.js";
import "./fills.js";
import "./pick-15.js";
import "./referee.js";
