export default '{"bias":0,"signals":[],"weights":[],"trees":[]}';
